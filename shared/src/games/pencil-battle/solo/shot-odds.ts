import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { seededDice } from '../../../engine/dice';
import { segmentsOf, type Polyline } from '../../../geometry/polyline';
import { distanceToSegment } from '../../../geometry/segment';
import { drawStroke } from '../rules/pencil';
import { judgeLine, stoppedShot, targetsOf, type Target } from '../rules/shooting';
import type { Intent, State } from '../rules/state';

const TRIES = 400;

/** A cheap filter to run before `judgeLine`. It is true of every line that kills. */
function comesNear(line: Polyline, { body }: Target): boolean {
  return segmentsOf(line).some((segment) => distanceToSegment(segment, body.centre) < 2 * body.radius);
}

/** Estimates a flick's chance of killing by simulation. The dice are seeded, so a flick always gets the same score. */
export function killOdds(state: State, intent: Intent): number {
  if (intent.type !== 'shoot') return 0;
  const [dice, targets] = [seededDice('puzzle'), targetsOf(state, state.active)];
  const kills = range(TRIES).filter(() => {
    const { line } = drawStroke(
      at(state.tanks, intent.tank).at,
      intent,
      at(state.pencils, state.active),
      dice,
    );
    return targets.some(
      (target) =>
        comesNear(line, target) &&
        judgeLine(stoppedShot(state.options, line) ?? line, target).verdict === 'kill',
    );
  });
  return kills.length / TRIES;
}

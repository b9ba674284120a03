// What a position is worth, in kills.

import { sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { targetsOf } from '../rules/shooting';
import { enemyTanks, livingTanks, otherSide, readyTanks } from '../rules/sides';
import type { State } from '../rules/state';
import { trail } from '../rules/trail';
import { aimAt } from './aim';

export const BUNKER_WORTH = 3;
const VICTORY = 3;
/** Each exchange of shots counts this much of the one before, since either side may break it off. */
const PERSISTENCE = 0.7;

/** The best shot of each of these tanks, as the worth that it can expect. */
function shotsOf(state: State, seat: Seat, tanks: readonly number[]): number[] {
  const targets = targetsOf(state, seat);
  return tanks.map((tank) =>
    Math.max(
      0,
      ...targets.map(
        ({ target, body }) =>
          aimAt(state.options, at(state.pencils, seat), at(state.tanks, tank).at, body).chance *
          (target === 'bunker' ? BUNKER_WORTH : 1),
      ),
    ),
  );
}

/** The tanks that a side is ahead, and what the shots to come should add. */
export function prospects(state: State, seat: Seat): number {
  const [own, other] = [state.active, otherSide(state.active)];
  const ahead = livingTanks(state, seat).length - enemyTanks(state, seat).length;
  if (state.outcome)
    return state.outcome.result === 'draw' ? 0 : ahead + (state.outcome.winner === seat ? VICTORY : -VICTORY);
  if (state.phase === 'placing')
    return at(state.options.tanks, seat) - at(state.options.tanks, otherSide(seat));
  const volley = (side: Seat, tanks: readonly number[]): number => {
    const shots = shotsOf(state, side, tanks);
    return state.options.pace === 'one' ? Math.max(0, ...shots) : sum(shots) * PERSISTENCE;
  };
  const [first, second] = [volley(own, readyTanks(state)), volley(other, livingTanks(state, other))];
  const [firstMisses, secondMisses] = [1 - Math.min(1, first), 1 - Math.min(1, second)];
  const exchange =
    (first - PERSISTENCE * firstMisses * second) / (1 - PERSISTENCE ** 2 * firstMisses * secondMisses);
  return ahead + (seat === own ? exchange : -exchange);
}

/** Old marks change nothing, and copying them would be most of the work of trying a flick. */
export function withoutMarks(state: State): State {
  return trail.cut(state);
}

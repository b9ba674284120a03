// Decides whether a bot must advance, or can wait to win when the limit on rounds without a loss is reached.
import { at, minBy } from '../../../basics/lists';
import { sideOf, type Seat } from '../../../engine/seats';
import { distance, type Point } from '../../../geometry/point';
import { PAGE_CENTRE } from '../maps/page';
import { targetsOf } from '../rules/shooting';
import { enemySideOf, enemyTanks, tanksOfSide } from '../rules/sides';
import type { State } from '../rules/state';
import { gapToCentre, quietRoundLimit, quietRoundsLeft } from '../rules/turns';
import type { Importance } from './evaluate';
import { travelGridOf } from './ground';

/** How much closer to the centre than the enemy (in mm) a bot wants to be. The closer side wins a tie. */
const SAFE_LEAD = 12;

/** A side with no tank within this many mm of the centre counts as camping. */
const HOME_GAP = 90;

export interface Stance {
  /** Rises from 0, just after a tank is lost, to 1 at the round limit. Always 0 for the side that would win there. */
  readonly urgency: number;
  /** How far the tank would be from its goal if it stood at this point. */
  readonly distanceToGoal: (tank: number, point: Point) => number;
  readonly importance?: Importance;
}

const urgencyOf = (state: State): number => 1 - quietRoundsLeft(state) / quietRoundLimit(state);

export function attacking(state: State, seat: Seat, targets = targetsOf(state, seat)): Stance {
  const goals = targets.map(({ body }) => body.centre);
  const toTargets = travelGridOf(state.options.map).distancesTo(goals);
  return { urgency: urgencyOf(state), distanceToGoal: (_tank, point) => toTargets(point) };
}

/** Attack when behind and wait when ahead. When level, get a tank nearest the centre, to force a camper out. */
export function stanceOf(state: State, seat: Seat): Stance {
  const own = tanksOfSide(state, sideOf(state, seat));
  const ahead = own.length - enemyTanks(state, seat).length;
  if (ahead < 0 || state.options.defender !== null) return attacking(state, seat);
  if (ahead > 0) return { urgency: 0, distanceToGoal: () => 0 };
  const enough = gapToCentre(state, enemySideOf(state, seat)) - SAFE_LEAD;
  const gapOf = (point: Point): number => distance(point, PAGE_CENTRE);
  const scout = minBy(own, (tank) => gapOf(at(state.tanks, tank).at));
  const isLeading = gapOf(at(state.tanks, scout).at) < enough + SAFE_LEAD;
  return {
    urgency: isLeading ? 0 : urgencyOf(state),
    distanceToGoal: (tank, point) => (tank === scout ? 3 * Math.max(0, gapOf(point) - enough) : 0),
  };
}

/** Like `stanceOf`, but keeps attacking when ahead, unless the enemy is camping. */
export function pressing(state: State, seat: Seat): Stance {
  const isAhead = tanksOfSide(state, sideOf(state, seat)).length > enemyTanks(state, seat).length;
  const isEnemyOut = gapToCentre(state, enemySideOf(state, seat)) < HOME_GAP;
  return isAhead && isEnemyOut ? attacking(state, seat) : stanceOf(state, seat);
}

// Whether a side must come forward, or can let the quiet rounds work for it.
import { at, minBy } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { sideOf } from '../../../engine/sides';
import { distance, type Point } from '../../../geometry';
import { PAGE_CENTRE } from '../maps/page';
import { targetsOf } from '../rules/shooting';
import { enemySideOf, enemyTanks, tanksOfSide } from '../rules/sides';
import type { State } from '../rules/state';
import { gapToCentre, quietRoundLimit, quietRoundsLeft } from '../rules/turns';
import { travelGridOf } from './ground';

/** A lead in nearness to the centre that a short move of the enemy's does not undo. */
const SAFE_LEAD = 12;

/** A side with no tank this near the centre has stayed at home. */
const HOME_GAP = 90;

export interface Stance {
  /** From 0, just after a loss, to 1 as the quiet rounds run out. Always 0 for a side that would then win. */
  readonly urgency: number;
  /** How far a tank at this point is from where it should be. */
  readonly remoteness: (tank: number, point: Point) => number;
}

const urgencyOf = (state: State): number => 1 - quietRoundsLeft(state) / quietRoundLimit(state);

export function attacking(state: State, seat: Seat, targets = targetsOf(state, seat)): Stance {
  const goals = targets.map(({ body }) => body.centre);
  const toTargets = travelGridOf(state.options.map).distancesTo(goals);
  return { urgency: urgencyOf(state), remoteness: (_tank, point) => toTargets(point) };
}

/** A side that is behind attacks. A level one needs only a tank nearer the centre, which makes a camper come out. */
export function stanceOf(state: State, seat: Seat): Stance {
  const own = tanksOfSide(state, sideOf(state, seat));
  const ahead = own.length - enemyTanks(state, seat).length;
  if (ahead < 0 || state.options.defender !== null) return attacking(state, seat);
  if (ahead > 0) return { urgency: 0, remoteness: () => 0 };
  const enough = gapToCentre(state, enemySideOf(state, seat)) - SAFE_LEAD;
  const gapOf = (point: Point): number => distance(point, PAGE_CENTRE);
  const scout = minBy(own, (tank) => gapOf(at(state.tanks, tank).at));
  const isLeading = gapOf(at(state.tanks, scout).at) < enough + SAFE_LEAD;
  return {
    urgency: isLeading ? 0 : urgencyOf(state),
    remoteness: (tank, point) => (tank === scout ? 3 * Math.max(0, gapOf(point) - enough) : 0),
  };
}

/** With a lead it fights on, unless the enemy has stayed at home. */
export function pressing(state: State, seat: Seat): Stance {
  const isAhead = tanksOfSide(state, sideOf(state, seat)).length > enemyTanks(state, seat).length;
  const isEnemyOut = gapToCentre(state, enemySideOf(state, seat)) < HOME_GAP;
  return isAhead && isEnemyOut ? attacking(state, seat) : stanceOf(state, seat);
}

// The bots' evaluation of a state, measured in tanks killed.

import { range, sum, sumBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { hasWon } from '../../../engine/ending';
import { sideOf, type Seat, type Side } from '../../../engine/seats';
import { targetsOf, type Target } from '../rules/shooting';
import {
  bunkerHitsLeft,
  enemySideOf,
  readyTanks,
  seatsOn,
  tankCountOfSide,
  tanksOfSide,
} from '../rules/sides';
import type { State } from '../rules/state';
import { aimAt } from './aim';

const BUNKER_WORTH = 3;
const VICTORY = 3;
/** The discount on each further exchange of shots, since either side may stop shooting and move away. */
const DISCOUNT = 0.7;

/** How much each tank counts, by its index, if a mission makes some matter more than others. The default is 1. */
export type Importance = readonly number[];

/** The value of hitting a target. A hit on a bunker is worth more the fewer hits the bunker has left. */
export function worthOf(
  state: State,
  shooter: Seat,
  target: Target['target'],
  importance?: Importance,
): number {
  return target === 'bunker'
    ? BUNKER_WORTH / bunkerHitsLeft(state, enemySideOf(state, shooter))
    : (importance?.[target] ?? 1);
}

/** For each of these tanks, the expected value of its best shot. */
export function shotsOf(
  state: State,
  side: Side,
  tanks: readonly number[],
  importance?: Importance,
): number[] {
  const member = at(seatsOn(state.options, side), 0);
  const targets = targetsOf(state, member);
  return tanks.map((tank) => {
    const { seat, at: from } = at(state.tanks, tank);
    const worths = targets.map(
      ({ target, body }) =>
        aimAt(state.options, at(state.pencils, seat), from, body).chance *
        worthOf(state, seat, target, importance),
    );
    return Math.max(0, ...worths);
  });
}

function forceOf(state: State, side: Side, importance?: Importance): number {
  if (state.phase === 'placing') return tankCountOfSide(state.options, side);
  const hits = state.options.bunkerHits ?? 1;
  const wounds = range(state.damage?.[side] ?? 0).map((taken) => BUNKER_WORTH / (hits - taken));
  return sumBy(tanksOfSide(state, side), (tank) => importance?.[tank] ?? 1) - sum(wounds);
}

/** How many tanks the seat's side is ahead. */
export function leadOf(state: State, seat: Seat, importance?: Importance): number {
  return (
    forceOf(state, sideOf(state, seat), importance) - forceOf(state, enemySideOf(state, seat), importance)
  );
}

/** How many tanks the seat's side is ahead, plus the expected gain from the coming exchange of shots. */
export function evaluate(state: State, seat: Seat, importance?: Importance): number {
  const [own, other] = [sideOf(state, state.active), enemySideOf(state, state.active)];
  const ahead = leadOf(state, seat, importance);
  if (state.outcome)
    return state.outcome.result === 'draw' ? 0 : ahead + (hasWon(state.outcome, seat) ? VICTORY : -VICTORY);
  if (state.phase === 'placing') return ahead;
  const volley = (side: Side, tanks: readonly number[]): number => {
    const shots = shotsOf(state, side, tanks, importance);
    return state.options.pace === 'one' ? Math.max(0, ...shots) : sum(shots) * DISCOUNT;
  };
  const [first, second] = [volley(own, readyTanks(state)), volley(other, tanksOfSide(state, other))];
  const [firstMisses, secondMisses] = [1 - Math.min(1, first), 1 - Math.min(1, second)];
  const exchange =
    (first - DISCOUNT * firstMisses * second) / (1 - DISCOUNT ** 2 * firstMisses * secondMisses);
  return ahead + (sideOf(state, seat) === own ? exchange : -exchange);
}

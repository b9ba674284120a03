// The `noRunning` option: a side that leads loses points for retreating without attacking.
import { at } from '../../../basics/lists';
import { enemiesAmong } from '../../../engine/seats';
import type { State, Tank } from './state';
import { contenders, enemiesOf, gapOf, livingTanks, teamScore } from './tanks';

/** The inches that a tank may back off without penalty, so that turning around does not count as retreating. */
const LEEWAY = 0.5;

export function gapToEnemy(state: State, tank: Tank): number {
  return Math.min(...enemiesOf(state, tank.seat).map((enemy) => gapOf(tank, at(state.tanks, enemy))));
}

/** The shortest distance between any tank of the active seat and any enemy. */
export function frontGap(state: State): number {
  return Math.min(
    ...livingTanks(state, state.active).map((tank) => gapToEnemy(state, at(state.tanks, tank))),
  );
}

/** How far from the enemy the active seat may end its turn. Unlimited unless its side leads and it has not attacked. */
export function farthestAllowed(state: State): number {
  const { active, startingGap, tanks } = state;
  if (startingGap === undefined) return Infinity;
  const leads = enemiesAmong(state, contenders(state), active).every(
    (enemy) => teamScore(state, active) > teamScore(state, enemy),
  );
  const hasFought = tanks.some(({ seat, shots, hasStruck }) => seat === active && (shots > 0 || hasStruck));
  return leads && !hasFought ? startingGap + LEEWAY : Infinity;
}

export function retreatPenalty(state: State): number {
  return Math.min(Math.round(state.options.budget / 6), teamScore(state, state.active));
}

/** Whether ending the turn now would incur the penalty for retreating. */
export function isRetreating(state: State): boolean {
  const allowed = farthestAllowed(state);
  return allowed < Infinity && livingTanks(state, state.active).length > 0 && frontGap(state) > allowed;
}

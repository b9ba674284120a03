// The rule against running away with a lead.
import { at } from '../../../basics/lists';
import { enemiesAmong } from '../../../engine/sides';
import type { State, Tank } from './state';
import { contenders, enemiesOf, gapOf, livingTanks, teamScore } from './tanks';

/** In inches, so that turning round is not running. */
const LEEWAY = 0.5;

export function gapToEnemy(state: State, tank: Tank): number {
  return Math.min(...enemiesOf(state, tank.seat).map((enemy) => gapOf(tank, at(state.tanks, enemy))));
}

/** Between the enemy and the nearest tank of the seat to act. */
export function frontGap(state: State): number {
  return Math.min(
    ...livingTanks(state, state.active).map((tank) => gapToEnemy(state, at(state.tanks, tank))),
  );
}

/** How far from the enemy the seat to act may end its turn. Any distance, unless its side leads and it has not attacked. */
export function farthestAllowed(state: State): number {
  const { active, startingGap, tanks } = state;
  if (startingGap === undefined) return Infinity;
  const leads = enemiesAmong(state, contenders(state), active).every(
    (enemy) => teamScore(state, active) > teamScore(state, enemy),
  );
  const hasFought = tanks.some(({ seat, shots, hasStruck }) => seat === active && (shots > 0 || hasStruck));
  return leads && !hasFought ? startingGap + LEEWAY : Infinity;
}

export function flightPenalty(state: State): number {
  return Math.min(Math.round(state.options.budget / 6), teamScore(state, state.active));
}

/** Whether ending the turn now would cost the penalty. */
export function isRunning(state: State): boolean {
  const allowed = farthestAllowed(state);
  return allowed < Infinity && livingTanks(state, state.active).length > 0 && frontGap(state) > allowed;
}

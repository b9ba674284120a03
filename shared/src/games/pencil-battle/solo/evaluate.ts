import { sum } from 'es-toolkit';
import { sideOf, type Seat } from '../../../engine/seats';
import { evaluate, leadOf, shotsOf, type Importance } from '../bots/evaluate';
import { enemySideOf, enemyTanks, livingTanks, readyTanks } from '../rules/sides';
import type { State } from '../rules/state';

/** The weights of the shots still to come this turn, of the enemy's replies, and of the seat's shots next turn. */
const SHOT_WEIGHTS = { now: 0.8, reply: 0.8, next: 0.28 };

/**
 * Like `evaluate`, but adds up the coming shots when every tank acts each turn. `evaluate` treats their value as a
 * chance, and so overlooks the enemy's reply once a mission's important targets take that value past 1.
 */
export function evaluateMission(state: State, seat: Seat, importance?: Importance): number {
  if (state.outcome || state.options.pace === 'one') return evaluate(state, seat, importance);
  const ownShots = (tanks: readonly number[]): number =>
    sum(shotsOf(state, sideOf(state, seat), tanks, importance));
  const replies = sum(shotsOf(state, enemySideOf(state, seat), enemyTanks(state, seat), importance));
  return (
    leadOf(state, seat, importance) +
    SHOT_WEIGHTS.now * ownShots(state.active === seat ? readyTanks(state) : []) -
    SHOT_WEIGHTS.reply * replies +
    SHOT_WEIGHTS.next * ownShots(livingTanks(state, seat))
  );
}

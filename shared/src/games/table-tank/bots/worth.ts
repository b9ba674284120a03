// What a position is worth, in lives.

import { mean } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { areEnemies } from '../../../engine/sides';
import { withPlayer } from '../rules/apply';
import { MAX_LEVEL, type Player, type State } from '../rules/state';

export const LEVEL_WORTH = 0.3;
const OUT = -2;

export function worth({ out, revivals, level }: Player): number {
  return out ? OUT : revivals + level * LEVEL_WORTH;
}

export function lead(state: State, seat: Seat): number {
  const others = state.players.filter((_, other) => areEnemies(state, seat, other));
  return worth(at(state.players, seat)) - mean(others.map(worth));
}

/** How much of its lead the victim would lose to a kill by `killer`. */
export function stakeOf(state: State, victim: Seat, killer: Seat): number {
  const { revivals } = at(state.players, victim);
  const fallen = withPlayer(state, victim, {
    level: 1,
    revivals: Math.max(0, revivals - 1),
    out: revivals === 0,
  });
  const level = Math.min(MAX_LEVEL, at(state.players, killer).level + 1);
  return lead(state, victim) - lead(withPlayer(fallen, killer, { level }), victim);
}

// The bots' evaluation of a state, measured in lives.

import { meanBy, sumBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { enemiesAmong, teamOf, type Seat } from '../../../engine/seats';
import { withPlayer } from '../rules/apply';
import { MAX_LEVEL, type Player, type State } from '../rules/state';

export const LEVEL_WORTH = 0.3;
const OUT = -2;

function worth({ out, revivals, level }: Player): number {
  return out ? OUT : revivals + level * LEVEL_WORTH;
}

export function teamWorth(state: State, seat: Seat): number {
  return sumBy(teamOf(state, seat), (each) => worth(at(state.players, each)));
}

export function lead(state: State, seat: Seat): number {
  const others = enemiesAmong(state, [...state.players.keys()], seat);
  return teamWorth(state, seat) - meanBy(others, (other) => teamWorth(state, other));
}

/** How much of its lead the seat would lose if its headquarters were destroyed. */
export function stakeOfHeadquarters(state: State, seat: Seat): number {
  return teamWorth(state, seat) - OUT * teamOf(state, seat).length;
}

/** How much of its lead `victim` would lose if `killer` destroyed its tank. */
export function stakeOf(state: State, victim: Seat, killer: Seat): number {
  const { revivals } = at(state.players, victim);
  const fallen = withPlayer(state, victim, {
    level: state.startingLevel ?? 1,
    revivals: Math.max(0, revivals - 1),
    out: revivals === 0,
  });
  const level = Math.min(MAX_LEVEL, at(state.players, killer).level + 1);
  return lead(state, victim) - lead(withPlayer(fallen, killer, { level }), victim);
}

import { omit } from 'es-toolkit';
import { patchAt } from '../../../basics/lists';
import { teamOf, type Seat } from '../../../engine/seats';
import { sameCell } from './grid';
import { MAX_LEVEL, type Event, type Player, type State } from './state';
import { withSymbol } from './terrain';

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'rolled':
      return { ...state, turn: state.turn + 1, active: event.seat, roll: event.roll, steps: event.steps };
    case 'revived':
      return withPlayer(state, event.seat, {
        cell: event.cell,
        facing: event.facing,
        ...(event.level && { level: event.level }),
      });
    case 'drove':
      return withPlayer(state, event.seat, {
        cell: event.to,
        facing: event.facing,
        quietTurns: event.quietTurns,
      });
    case 'fired':
    case 'scored':
      return state;
    case 'broke':
      return { ...state, board: withSymbol(state.board, event.cell, '.') };
    // The tank drops to its starting level here, because stored logs have no separate event for that.
    case 'destroyed':
      return withPlayer(endQuiet(state), event.seat, {
        cell: null,
        level: state.startingLevel ?? 1,
        revivals: event.revivals,
        out: event.out,
      });
    case 'npc-destroyed':
      return { ...endQuiet(state), npcs: state.npcs.filter((npc) => !sameCell(npc.cell, event.cell)) };
    case 'promoted':
      return withPlayer(state, event.seat, { level: event.level });
    case 'turned':
      return withPlayer(state, event.seat, { facing: event.facing });
    case 'boosted':
      return {
        ...state,
        players: state.players.map((player) => ({
          ...player,
          level: Math.min(MAX_LEVEL, player.level + Number(!player.out)),
        })),
        ...(state.boost && { boost: { ...state.boost, given: state.boost.given + 1 } }),
      };
    case 'razed':
      return teamOf(state, event.seat).reduce<State>(
        (next, seat) => withPlayer(next, seat, { cell: null, out: true }),
        {
          ...endQuiet(state),
          headquarters: state.headquarters?.filter(({ seat }) => seat !== event.seat),
        },
      );
    case 'rolled-for-all':
      return { ...state, turn: state.turn + 1, roll: event.roll, steps: event.roll };
    case 'crate-marked':
      return { ...state, nextCrate: { cell: event.cell, turn: event.turn } };
    case 'crate-dropped':
      return { ...omit(state, ['nextCrate']), crates: [...(state.crates ?? []), event.cell] };
    case 'crate-taken':
      return { ...state, crates: state.crates?.filter((crate) => !sameCell(crate, event.cell)) };
    case 'left':
      return withPlayer(state, event.seat, { cell: null, out: true });
    case 'ended':
      return { ...state, outcome: event.outcome };
  }
}

export function withPlayer(state: State, seat: Seat, patch: Partial<Player>): State {
  return { ...state, players: patchAt(state.players, seat, patch) };
}

function endQuiet(state: State): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player, quietTurns: 0 })),
    ...(state.boost && { boost: { ...state.boost, given: 0 } }),
  };
}

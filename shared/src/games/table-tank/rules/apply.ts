import { patchAt } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { sameCell } from './grid';
import type { Event, Player, State } from './state';
import { withSymbol } from './terrain';

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'rolled':
      return { ...state, turn: state.turn + 1, active: event.seat, roll: event.roll, steps: event.steps };
    case 'revived':
      return withPlayer(state, event.seat, { cell: event.cell, facing: event.facing });
    case 'drove':
      return withPlayer(state, event.seat, {
        cell: event.to,
        facing: event.facing,
        quietTurns: event.quietTurns,
      });
    case 'fired':
      return state;
    case 'broke':
      return { ...state, board: withSymbol(state.board, event.cell, '.') };
    // Stored logs have no event for it, so the fall to level 1 happens here.
    case 'destroyed':
      return withPlayer(endQuiet(state), event.seat, {
        cell: null,
        level: 1,
        revivals: event.revivals,
        out: event.out,
      });
    case 'npc-destroyed':
      return { ...endQuiet(state), npcs: state.npcs.filter((npc) => !sameCell(npc.cell, event.cell)) };
    case 'promoted':
      return withPlayer(state, event.seat, { level: event.level });
    case 'turned':
      return withPlayer(state, event.seat, { facing: event.facing });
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
  return { ...state, players: state.players.map((player) => ({ ...player, quietTurns: 0 })) };
}

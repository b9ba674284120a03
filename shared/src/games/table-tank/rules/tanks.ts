import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { enemiesAmong } from '../../../engine/sides';
import { sameCell, type Cell, type Direction } from './grid';
import { QUIET_ROUND_LIMIT, type State } from './state';

/** A tank that stands on the board. `seat` is null for an NPC. */
export interface Tank {
  readonly seat: Seat | null;
  readonly cell: Cell;
  readonly facing: Direction;
  readonly level: number;
}

export type Position = Pick<State, 'board' | 'players' | 'npcs'>;

export function tanksOnBoard({ players, npcs }: Position): Tank[] {
  return [
    ...players.flatMap(({ cell, facing, level }, seat) => (cell ? [{ seat, cell, facing, level }] : [])),
    ...npcs.map((npc) => ({ seat: null, ...npc })),
  ];
}

export function isOccupied({ players, npcs }: Position, cell: Cell): boolean {
  return (
    players.some((player) => sameCell(player.cell, cell)) || npcs.some((npc) => sameCell(npc.cell, cell))
  );
}

/** The tank of a seat that is known to be on the board. */
export function tankOf(position: Position, seat: Seat): Tank {
  const { cell, facing, level } = at(position.players, seat);
  if (!cell) throw new Error(`Seat ${seat} has no tank on the board`);
  return { seat, cell, facing, level };
}

export function contenders(state: State): Seat[] {
  return state.players.flatMap((player, seat) => (player.out ? [] : [seat]));
}

export function enemiesOf(state: State, seat: Seat): Seat[] {
  return enemiesAmong(state, contenders(state), seat);
}

/** Rounds until the match is judged on points, if no tank is destroyed before. */
export function quietRoundsLeft(state: State): number {
  return QUIET_ROUND_LIMIT - Math.min(...contenders(state).map((seat) => at(state.players, seat).quietTurns));
}

import { at } from '../../../basics/lists';
import { enemiesAmong, type Seat } from '../../../engine/seats';
import { sameCell, type Cell, type Direction } from './grid';
import { MAX_LEVEL, QUIET_ROUND_LIMIT, type Headquarters, type State } from './state';

/** A tank that is on the board. `seat` is null for an NPC. */
export interface Tank {
  readonly seat: Seat | null;
  readonly cell: Cell;
  readonly facing: Direction;
  readonly level: number;
}

export type BoardState = Pick<State, 'board' | 'players' | 'npcs' | 'sides' | 'headquarters'>;

export function tanksOnBoard({ players, npcs }: BoardState): Tank[] {
  return [
    ...players.flatMap(({ cell, facing, level }, seat) => (cell ? [{ seat, cell, facing, level }] : [])),
    ...npcs.map((npc) => ({ seat: null, ...npc })),
  ];
}

export function headquartersAt({ headquarters }: BoardState, cell: Cell): Headquarters | undefined {
  return headquarters?.find((each) => sameCell(each.cell, cell));
}

export function isOccupied(state: BoardState, cell: Cell): boolean {
  const isHere = (tank: { readonly cell: Cell | null }): boolean => sameCell(tank.cell, cell);
  return state.players.some(isHere) || state.npcs.some(isHere) || headquartersAt(state, cell) !== undefined;
}

/** The seat's tank. Throws if it is not on the board. */
export function tankOf(state: BoardState, seat: Seat): Tank {
  const { cell, facing, level } = at(state.players, seat);
  if (!cell) throw new Error(`Seat ${seat} has no tank on the board`);
  return { seat, cell, facing, level };
}

export function cellOrBaseOf(state: State, seat: Seat): Cell {
  return at(state.players, seat).cell ?? at(state.bases, seat).cell;
}

export function contenders(state: State): Seat[] {
  return state.players.flatMap((player, seat) => (player.out ? [] : [seat]));
}

export function enemiesOf(state: State, seat: Seat): Seat[] {
  return enemiesAmong(state, contenders(state), seat);
}

/** Complete rounds since a tank was last destroyed. */
export function quietRounds(state: State): number {
  return Math.min(...contenders(state).map((seat) => at(state.players, seat).quietTurns));
}

/** Rounds until the match is decided on points, unless a tank is destroyed first. */
export function quietRoundsLeft(state: State): number {
  return QUIET_ROUND_LIMIT - quietRounds(state);
}

/** Rounds until every tank gains a level, unless one is destroyed first. Null if boosts are off or no tank can gain. */
export function roundsToBoost(state: State): number | null {
  const { boost, players } = state;
  const canRise = players.some(({ out, level }) => !out && level < MAX_LEVEL);
  return boost && canRise ? boost.rounds * (boost.given + 1) - quietRounds(state) : null;
}

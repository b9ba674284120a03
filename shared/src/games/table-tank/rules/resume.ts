import { ok, type Result } from '../../../basics/result';
import type { Refusal } from '../../../text/phrase';
import { refuse } from '../../../text/phrases';
import { stepsFor } from './drive-routes';
import { cellKey, type Cell } from './grid';
import { MAX_REVIVALS, type Options, type State } from './state';
import { tanksOnBoard } from './tanks';
import { boardSize, isDrivable, TERRAIN_BY_SYMBOL, terrainAt, type Board } from './terrain';

/** Whether each thing has a drivable cell to itself. */
export function standApart(board: Board, things: readonly { readonly cell: Cell }[]): boolean {
  return (
    things.every(({ cell }) => isDrivable(terrainAt(board, cell))) &&
    new Set(things.map(({ cell }) => cellKey(cell))).size === things.length
  );
}

export function resume(options: Options, state: State, seatCount: number): Result<State, Refusal> {
  const { board, bases, players, npcs, active, roll, steps, die, headquarters = [] } = state;
  const mover = players[active]?.cell;
  const supplies = [...(state.crates ?? []), ...(state.nextCrate ? [state.nextCrate.cell] : [])];
  const isSound =
    players.length === seatCount &&
    bases.length === seatCount &&
    die === options.die &&
    board.every(
      (row) =>
        row.length === boardSize(board).width && row.split('').every((symbol) => symbol in TERRAIN_BY_SYMBOL),
    ) &&
    state.boost?.rounds === (options.boostRounds === 0 ? undefined : options.boostRounds) &&
    state.startingLevel === options.level &&
    Boolean(state.headquarters) === (options.goal === 'headquarters') &&
    headquarters.every(({ seat }) => seat < seatCount) &&
    standApart(board, [...tanksOnBoard(state), ...headquarters]) &&
    standApart(board, [...bases, ...npcs, ...headquarters]) &&
    players.every(({ out, cell, revivals }) => revivals <= MAX_REVIVALS && !(out && cell)) &&
    Boolean(state.crates) === Boolean(options.crates) &&
    supplies.length <= Number(Boolean(options.crates)) &&
    supplies.every((cell) => isDrivable(terrainAt(board, cell))) &&
    mover &&
    roll >= 1 &&
    roll <= die &&
    steps === stepsFor(board, mover, roll);
  return isSound ? ok(state) : refuse('impossible-position');
}

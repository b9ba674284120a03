// Supply crates. In a match of turns, the option `crates` marks a cell, drops a crate there a round later, and gives a level for it.
import { pick, type Dice } from '../../../engine/dice';
import type { Draft } from '../../../engine/draft';
import { cellDistance, cellKey, sameCell, type Cell } from './grid';
import { MAX_LEVEL, type Event, type State } from './state';
import { cellOrBaseOf, contenders, isOccupied } from './tanks';
import { allCells, isDrivable, terrainAt } from './terrain';
import { travelCosts } from './travel';

export function hasCrate({ crates = [] }: State, cell: Cell): boolean {
  return crates.some((crate) => sameCell(crate, cell));
}

export function freeCells(state: State): Cell[] {
  return allCells(state.board).filter(
    (cell) => isDrivable(terrainAt(state.board, cell)) && !isOccupied(state, cell) && !hasCrate(state, cell),
  );
}

/** The free cells that a tank can get to, and that are about midway between the tanks. */
function middleGround(state: State): Cell[] {
  const tanks = contenders(state).map((seat) => cellOrBaseOf(state, seat));
  const reached = travelCosts(state.board, tanks, 1);
  const cells = freeCells(state).filter((cell) => reached.has(cellKey(cell)));
  const gapAt = (cell: Cell): number => Math.max(...tanks.map((tank) => cellDistance(tank, cell)));
  const least = Math.min(...cells.map(gapAt));
  return cells.filter((cell) => gapAt(cell) <= least + 1);
}

/** Call before each turn's roll. A crate that is due waits until no tank stands on its mark. */
export function supplyCrate(draft: Draft<State, Event>, dice: Dice): void {
  const { state } = draft;
  const { crates, nextCrate, turn, players } = state;
  if (nextCrate) {
    if (turn + 1 >= nextCrate.turn && !isOccupied(state, nextCrate.cell))
      draft.add({ type: 'crate-dropped', cell: nextCrate.cell });
    return;
  }
  const isWanted = crates?.length === 0 && players.some(({ out, level }) => !out && level < MAX_LEVEL);
  const cells = isWanted ? middleGround(state) : [];
  if (cells.length > 0)
    draft.add({ type: 'crate-marked', cell: pick(cells, dice), turn: turn + 1 + contenders(state).length });
}

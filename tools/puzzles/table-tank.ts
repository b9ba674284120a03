import { at } from '@tabletop-tanks/shared/basics/lists';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { resolveDrive } from '@tabletop-tanks/shared/games/table-tank/rules/drive';
import { canEnter } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import {
  DIRECTIONS,
  step,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Intent, State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { positionsOf, type Finder, type Found } from './finder';

const MAPS = ['back-garden', 'millpond', 'frozen-ford', 'pinwheel'];

interface Puzzle {
  /** About one route in this many solves the puzzle. */
  readonly odds: number;
  readonly position: State;
  readonly solution: Intent;
}

function everyRoute(state: State, cell: Cell, steps: number): Direction[][] {
  if (steps === 0) return [[]];
  return DIRECTIONS.filter((direction) => canEnter(state, state.active, step(cell, direction))).flatMap(
    (direction) => everyRoute(state, step(cell, direction), steps - 1).map((rest) => [direction, ...rest]),
  );
}

/** Tries every route. A state is a puzzle if all kills end on one cell and facing. Fewer killing routes make it harder. */
function puzzleIn(position: State): Puzzle[] {
  const { active, steps } = position;
  // The player is always red (seat 0), as in the lessons.
  if (active !== 0) return [];
  const turns = everyRoute(position, tankOf(position, active).cell, steps)
    .map((route): Intent => ({ type: 'drive', route }))
    .filter((intent) => resolveDrive(position, intent).ok)
    .map((intent) => ({ ...intent, shoot: true }));
  const kills = turns.flatMap((solution) => {
    const turn = resolveDrive(position, solution);
    const events = turn.ok ? turn.value.events : [];
    const drive = events.find((event) => event.type === 'drove');
    const fallen = events.filter((event) => event.type === 'destroyed').map(({ seat }) => seat);
    return drive && fallen.join() === String(1 - active)
      ? [{ solution, stop: JSON.stringify([drive.to, drive.facing]) }]
      : [];
  });
  if (steps < 2 || new Set(kills.map(({ stop }) => stop)).size !== 1) return [];
  return [{ odds: Math.round(turns.length / kills.length), position, solution: at(kills, 0).solution }];
}

export const finder: Finder = {
  game: 'table-tank',
  find(match): Found[] {
    const positions = positionsOf(tableTank, { map: at(MAPS, match % MAPS.length) }, match);
    const puzzles = positions.flatMap(puzzleIn).filter(({ odds }) => odds > 2);
    return puzzles.map((puzzle) => ({ puzzle, hardness: puzzle.odds }));
  },
};

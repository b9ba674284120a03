import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { pick, type Dice } from '../../../engine/dice';
import { reflectionsOf } from '../../../geometry/symmetry';
import { UNTITLED } from '../../../text/names';
import { cellDistance, cellKey, DIRECTIONS, step, type Cell } from '../rules/grid';
import { allCells, facingCentre, isDrivable, terrainAt, withSymbol, type Board } from '../rules/terrain';
import { travelCosts } from '../rules/travel';
import type { GameMap } from './game-map';
import { mapWarnings } from './map-check';

const SIDES = [7, 7, 8, 9, 9, 11];
/** Terrain symbols to draw from. Repeats set the odds, so brick is the most common. */
const CLUMPS = ['#', '#', '#', '#', '~', '~', '@', '%', '%', '*'];

function draw(dice: Dice): GameMap {
  const side = pick(SIDES, dice);
  const reflections = reflectionsOf('half-turn', { width: side - 1, height: side - 1 });
  const images = (cell: Cell): Cell[] => reflections.map((reflect) => reflect(cell));
  let board: Board = range(side).map(() => '.'.repeat(side));
  const paint = (cell: Cell, symbol: string): void => {
    if (terrainAt(board, cell)) for (const image of images(cell)) board = withSymbol(board, image, symbol);
  };
  for (let clump = 0; clump < side ** 2 / 10; clump++) {
    const [symbol, direction] = [pick(CLUMPS, dice), pick(DIRECTIONS, dice)];
    let cell = pick(allCells(board), dice);
    for (let length = dice.roll(symbol === '@' ? 1 : 3); length > 0; length--, cell = step(cell, direction))
      paint(cell, symbol);
  }
  const home = { x: dice.roll(3) - 1, y: 0 };
  for (const cell of [home, ...DIRECTIONS.map((direction) => step(home, direction))]) paint(cell, '.');
  const post = pick(
    allCells(board).filter((cell) => cell.y < side / 2 - 1 && cellDistance(cell, home) > 3),
    dice,
  );
  paint(post, '.');
  return {
    name: UNTITLED,
    board,
    bases: images(home).map((cell) => ({ cell, facing: facingCentre(board, cell) })),
    npcs: images(post).map((cell, index) => ({ cell, level: 1, facing: index === 0 ? 'south' : 'north' })),
  };
}

/** Generates a map with 180° symmetry, in which both bases can reach every open cell without breaking a wall. */
export function generateMap(dice: Dice): GameMap {
  for (;;) {
    const map = draw(dice);
    const reached = travelCosts(map.board, [at(map.bases, 0).cell], Infinity);
    const isConnected = allCells(map.board).every(
      (cell) => !isDrivable(terrainAt(map.board, cell)) || reached.has(cellKey(cell)),
    );
    if (isConnected && mapWarnings(map).length === 0) return map;
  }
}

import { cellKey, DIRECTIONS, step, type Cell } from './grid';
import { isDrivable, terrainAt, type Board } from './terrain';

/** The steps from the nearest source to each reachable cell, keyed by `cellKey`. A brick costs `brickCost` steps. */
export function travelCosts(
  board: Board,
  sources: readonly Cell[],
  brickCost: number,
): ReadonlyMap<number, number> {
  const costs = new Map(sources.map((cell) => [cellKey(cell), 0]));
  const queue = sources.map((cell) => ({ cell, cost: 0 }));
  for (const from of queue) {
    for (const direction of DIRECTIONS) {
      const cell = step(from.cell, direction);
      const terrain = terrainAt(board, cell);
      if (terrain !== 'brick' && !isDrivable(terrain)) continue;
      const cost = from.cost + (terrain === 'brick' ? brickCost : 1);
      if (cost >= (costs.get(cellKey(cell)) ?? Infinity)) continue;
      costs.set(cellKey(cell), cost);
      queue.push({ cell, cost });
    }
  }
  return costs;
}

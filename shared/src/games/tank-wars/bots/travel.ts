import { memoize } from 'es-toolkit';
import type { Point } from '../../../geometry/point';
import { TravelGrid } from '../../../geometry/travel-grid';
import { TABLE, type BattleTable } from '../maps/table';

const GRID_CELL = 1.5;
/** Goals are snapped to a grid of this size, so that distances to them can be cached. */
const GOAL_CELL = 3;

type Distances = (point: Point) => number;

/** Caches a grid for each radius of tank, and within that the distances to each goal. */
function routesOn({ obstacles }: BattleTable): (radius: number) => (goal: Point) => Distances {
  return memoize((radius: number) => {
    const grid = new TravelGrid(TABLE, GRID_CELL, obstacles, radius);
    return memoize((goal: Point) => grid.distancesTo([goal]), { getCacheKey: ({ x, y }) => `${x} ${y}` });
  });
}

const routesByTable = new WeakMap<BattleTable, ReturnType<typeof routesOn>>();

/** Returns a function estimating how far a tank of this radius must drive from any point to the goal. */
export function travelTo(table: BattleTable, radius: number, goal: Point): Distances {
  const snap = (length: number): number => Math.round(length / GOAL_CELL) * GOAL_CELL;
  const routes = routesByTable.get(table) ?? routesOn(table);
  routesByTable.set(table, routes);
  return routes(radius)({ x: snap(goal.x), y: snap(goal.y) });
}

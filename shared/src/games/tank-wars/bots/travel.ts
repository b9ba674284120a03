import { polygonOf, TOLERANCE, touches, TravelGrid, type Point } from '../../../geometry';
import { TABLE, type BattleTable } from '../maps/table';

const GRID_CELL = 1.5;
/** Goals are snapped to a grid of this size, so that distances to them can be cached. */
const GOAL_CELL = 3;

type Distances = (point: Point) => number;

class Ground {
  private readonly grid: TravelGrid;
  private readonly byGoal = new Map<string, Distances>();

  constructor({ obstacles }: BattleTable, radius: number) {
    this.grid = new TravelGrid(TABLE, GRID_CELL, (centre) =>
      obstacles.some((outline) =>
        touches({ kind: 'circle', centre, radius: radius - TOLERANCE }, polygonOf(outline)),
      ),
    );
  }

  distancesTo(goal: Point): Distances {
    const snap = (length: number): number => Math.round(length / GOAL_CELL) * GOAL_CELL;
    const [x, y] = [snap(goal.x), snap(goal.y)];
    const distances = this.byGoal.get(`${x} ${y}`) ?? this.grid.distancesTo([{ x, y }]);
    this.byGoal.set(`${x} ${y}`, distances);
    return distances;
  }
}

const grounds = new WeakMap<BattleTable, Map<number, Ground>>();

/** Returns a function estimating how far a tank of this radius must drive from any point to the goal. */
export function travelTo(table: BattleTable, radius: number, goal: Point): Distances {
  const byRadius = grounds.get(table) ?? new Map<number, Ground>();
  const ground = byRadius.get(radius) ?? new Ground(table, radius);
  grounds.set(table, byRadius.set(radius, ground));
  return ground.distancesTo(goal);
}

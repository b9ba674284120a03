import { clamp, range } from 'es-toolkit';
import { at } from '../basics/lists';
import type { Outline, Size } from './outline';
import { distance, TOLERANCE, type Point } from './point';
import { polygonOf, touches } from './shape';

/** Blocked cells are costly, not impassable, so that even a point inside one has a finite distance to a goal. */
const BLOCKED_COST = 12;
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy, length: Math.hypot(dx, dy) })))
  .filter(({ length }) => length > 0);

/** A coarse pathfinding grid, which bots use to steer a tank of some radius around obstacles. */
export class TravelGrid {
  private readonly columns: number;
  private readonly rows: number;
  private readonly costs: readonly number[];

  constructor(
    { width, height }: Size,
    private readonly cellSize: number,
    obstacles: readonly Outline[],
    radius: number,
  ) {
    const isBlocked = (centre: Point): boolean =>
      obstacles.some((each) =>
        touches({ kind: 'circle', centre, radius: radius - TOLERANCE }, polygonOf(each)),
      );
    this.columns = Math.ceil(width / cellSize);
    this.rows = Math.ceil(height / cellSize);
    this.costs = range(this.columns * this.rows).map(
      (cell) => (isBlocked(this.centreOf(cell)) ? BLOCKED_COST : 1) * cellSize,
    );
  }

  /** Returns a function that estimates the travel distance from any point to the nearest goal. */
  distancesTo(goals: readonly Point[]): (point: Point) => number {
    const distances = new Float64Array(this.costs.length).fill(Infinity);
    const queue = goals.map((goal) => this.cellAt(goal));
    const isQueued = new Set(queue);
    for (const cell of queue) distances[cell] = 0;
    for (const cell of queue) {
      isQueued.delete(cell);
      this.forNeighbours(cell, (next, length) => {
        const through = at(distances, cell) + length * at(this.costs, next);
        if (through >= at(distances, next)) return;
        distances[next] = through;
        if (!isQueued.has(next)) queue.push(next);
        isQueued.add(next);
      });
    }
    return (point) => {
      let nearest = Infinity;
      this.forNeighbours(
        this.cellAt(point),
        (cell) => (nearest = Math.min(nearest, at(distances, cell) + distance(point, this.centreOf(cell)))),
      );
      return nearest;
    };
  }

  private forNeighbours(cell: number, visit: (neighbour: number, length: number) => void): void {
    for (const { dx, dy, length } of NEIGHBOURS) {
      const [column, row] = [(cell % this.columns) + dx, Math.floor(cell / this.columns) + dy];
      if (column >= 0 && column < this.columns && row >= 0 && row < this.rows)
        visit(row * this.columns + column, length);
    }
  }

  private cellAt({ x, y }: Point): number {
    return (
      clamp(Math.floor(y / this.cellSize), 0, this.rows - 1) * this.columns +
      clamp(Math.floor(x / this.cellSize), 0, this.columns - 1)
    );
  }

  private centreOf(cell: number): Point {
    return {
      x: ((cell % this.columns) + 0.5) * this.cellSize,
      y: (Math.floor(cell / this.columns) + 0.5) * this.cellSize,
    };
  }
}

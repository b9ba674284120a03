import type { Cell, Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { boardSize, type Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Disc } from '../../board/stage';
import type { Box } from '../../ui/canvas';

/** The width of a cell, in world units. */
export const CELL = 64;
export const RIM = 24;

/** The sprite's rotation for each facing. Tanks are painted facing east. */
export const ANGLES: Readonly<Record<Direction, number>> = {
  east: 0,
  south: Math.PI / 2,
  west: Math.PI,
  north: -Math.PI / 2,
};

export function centreOf({ x, y }: Cell): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

export function cellAt({ x, y }: Point): Cell {
  return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
}

/** The board's bounds, including its rim and shadow. */
export function boardBox(board: Board): Box {
  const { width, height } = boardSize(board);
  const margin = RIM + 8;
  return { x: -margin, y: -margin, width: width * CELL + 2 * margin, height: height * CELL + 2 * margin };
}

export function discOf(cell: Cell): Disc {
  return { ...centreOf(cell), radius: CELL / 2 };
}

import type { Cell, Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { boardSize, type Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Disc } from '../../board/stage';
import type { Box } from '../../ui/canvas';

/** The width of a cell, in world units. */
export const CELL = 64;
/** The width of the tray's edge. */
export const RIM = 17;
/** The room round the cells: for the tray, and above and below for what stands up and for the tray's own side. */
const MARGIN = { x: 20, y: 32 };
const LARGEST_CELL_ZOOM = 160;

/** A model's heading for each facing, in degrees. */
export const HEADINGS: Readonly<Record<Direction, number>> = { east: 0, south: 90, west: 180, north: 270 };

export function centreOf({ x, y }: Cell): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

export function cellAt({ x, y }: Point): Cell {
  return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
}

/** The board's bounds, including its rim and shadow. */
export function boardBox(board: Board): Box {
  const { width, height } = boardSize(board);
  return {
    x: -MARGIN.x,
    y: -MARGIN.y,
    width: width * CELL + 2 * MARGIN.x,
    height: height * CELL + 2 * MARGIN.y,
  };
}

/** What the camera may show, and how closely. */
export function frameOf(board: Board): Box & { readonly maxZoom: number } {
  const box = boardBox(board);
  return { ...box, maxZoom: Math.max(1.5, Math.max(box.width, box.height) / LARGEST_CELL_ZOOM / 2) };
}

export function discOf(cell: Cell): Disc {
  return { ...centreOf(cell), radius: CELL / 2 };
}

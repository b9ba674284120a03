// Draws the felt that the selected tank can drive to.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Navigator } from '@tabletop-tanks/shared/games/tank-wars/rules/navigator';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { meanBy, range } from 'es-toolkit';
import { boxAround } from '../../board/art/faces';
import type { Mark } from '../../board/world';
import { disc, type Pen } from '../../ui/canvas';

/** The picture is this many of its own units across, which decides how sharp it is. */
const UNITS_ACROSS = 13;
/** Each corner of an outline is averaged with this many on either side. */
const SMOOTHING = 2;
/** A cell's corners, clockwise. The side from each to the next borders the cell in `NEIGHBOURS`. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const NEIGHBOURS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const DOTS_ACROSS = 17;

/** The points of a grid that a tank can drive to. */
export interface Reach {
  readonly points: readonly Point[];
  readonly spacing: number;
}

export function findReach(navigator: Navigator | null): Reach {
  const spacing = Math.max(0.3, (navigator?.checker.move ?? 0) / DOTS_ACROSS);
  return { points: navigator?.reachablePoints(spacing) ?? [], spacing };
}

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

/** The smoothed outlines of a set of grid cells. Outer ones run clockwise, and holes the other way. */
function outlinesOf(cells: readonly Point[]): Point[][] {
  const filled = new Set(cells.map(keyOf));
  const onwards = new Map<string, Point[]>();
  for (const { x, y } of cells)
    NEIGHBOURS.forEach(([dx, dy], side) => {
      if (filled.has(keyOf({ x: x + dx, y: y + dy }))) return;
      const [[fromX, fromY], [toX, toY]] = [at(CORNERS, side), at(CORNERS, (side + 1) % 4)];
      const from = keyOf({ x: x + fromX, y: y + fromY });
      onwards.set(from, [...(onwards.get(from) ?? []), { x: x + toX, y: y + toY }]);
    });
  const loops = [...onwards.values()].map((first) => {
    const loop: Point[] = [];
    for (let next = first.pop(); next; next = onwards.get(keyOf(next))?.pop()) loop.push(next);
    return loop;
  });
  return loops
    .filter(({ length }) => length > 4 * SMOOTHING)
    .map((loop) =>
      loop.map((_, index) => {
        const near = range(-SMOOTHING, SMOOTHING + 1).map((step) =>
          at(loop, (index + step + loop.length) % loop.length),
        );
        return { x: meanBy(near, ({ x }) => x) - 0.5, y: meanBy(near, ({ y }) => y) - 0.5 };
      }),
    );
}

export function reachMarks({ points, spacing }: Reach): Mark[] {
  if (points.length === 0) return [];
  const { x, y, width, height } = boxAround(points, spacing);
  const size = Math.max(width, height) / UNITS_ACROSS;
  const cells = points.map((point) => ({
    x: Math.round((point.x - x) / spacing),
    y: Math.round((point.y - y) / spacing),
  }));
  const paint = (pen: Pen): void => {
    pen.scale(spacing / size, spacing / size);
    pen.beginPath();
    for (const outline of outlinesOf(cells)) {
      outline.forEach((corner, index) => pen[index === 0 ? 'moveTo' : 'lineTo'](corner.x, corner.y));
      pen.closePath();
    }
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ['#fffbd022', '#fff6c0c0', 0.1 / spacing];
    pen.fill();
    pen.stroke();
    for (const cell of cells) if (cell.x % 2 && cell.y % 2) disc(pen, '#fffbe080', cell.x, cell.y, 0.16);
  };
  const box = { x: 0, y: 0, width: width / size, height: height / size };
  return [
    { x, y, size, drawing: { key: `reach ${size} ${cells.map(keyOf).join()}`, art: () => ({ box, paint }) } },
  ];
}

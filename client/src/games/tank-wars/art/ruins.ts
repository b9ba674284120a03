import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { groupBy, range } from 'es-toolkit';
import { tone } from '../../../board/art/light';
import { moved, type Model } from '../../../board/art/model';
import { seededRandom } from '../../../ui/canvas';
import { brick, STUD_PITCH } from './bricks';

/** Walls are laid out in square cells of four studs. */
const CELL = 2 * STUD_PITCH;
const COURSE = 0.6;
const THICKEST_WALL = 1.3;
/** The number of courses, cell by cell along a wall. */
const SKYLINE = [4, 4, 3, 2, 1, 1, 2, 2, 3, 3];
/** Bricks are grouped into pieces this many cells across, each of which stands in front of a tank or behind it. */
const CHUNK = 4;
const SIZES = [
  [2, 1],
  [1, 2],
  [1, 1],
] as const;

export interface Plot {
  readonly length: number;
  readonly width: number;
  /** How far a point is inside the obstacle. Points are measured from the middle of the plot. */
  depthAt(point: Point): number;
}

/** Broken brick walls that follow the edge of an obstacle of any shape. Each course has its own colour. */
export function ruins(plot: Plot, colours: readonly string[], seed: number): (Point & { model: Model })[] {
  const random = seededRandom(seed);
  const [columns = 1, rows = 1] = [plot.length, plot.width].map((side) =>
    Math.max(1, Math.round(side / CELL)),
  );
  const pitch = { x: plot.length / columns, y: plot.width / rows };
  const pointOf = (column: number, row: number): Point => ({
    x: (column - columns / 2) * pitch.x,
    y: (row - rows / 2) * pitch.y,
  });
  const isWall = (column: number, row: number): boolean => {
    const depth = plot.depthAt(pointOf(column + 0.5, row + 0.5));
    return depth >= 0.4 * Math.min(pitch.x, pitch.y) && depth <= THICKEST_WALL;
  };
  // The walls step down from the corner where the most of them meet.
  const left = maxBy([0, columns - 1], (column) => range(rows).filter((row) => isWall(column, row)).length);
  const top = maxBy([0, rows - 1], (row) => range(columns).filter((column) => isWall(column, row)).length);
  const coursesAt = range(columns).map((column) =>
    range(rows).map((row) => {
      const step = Math.max(Math.abs(column - left), Math.abs(row - top));
      return isWall(column, row) ? at(SKYLINE, step % SKYLINE.length) : 0;
    }),
  );
  const bricks = range(Math.max(...SKYLINE)).flatMap((course) => {
    const free = coursesAt.map((column) => column.map((courses) => courses > course));
    return range(columns).flatMap((column) =>
      range(rows).flatMap((row) => {
        // Odd courses run the other way, so that the joints do not line up.
        const size = SIZES.map(([a, b]): [number, number] => (course % 2 ? [b, a] : [a, b])).find(
          ([long, wide]) =>
            (column % CHUNK) + long <= CHUNK &&
            (row % CHUNK) + wide <= CHUNK &&
            range(long).every((across) => range(wide).every((down) => free[column + across]?.[row + down])),
        );
        if (!size) return [];
        const [long, wide] = size;
        for (const across of range(long)) at(free, column + across).fill(false, row, row + wide);
        const centre = pointOf(column + long / 2, row + wide / 2);
        const shape = {
          ...centre,
          z: course * COURSE,
          length: long * pitch.x,
          width: wide * pitch.y,
          height: COURSE,
          pitch: STUD_PITCH,
        };
        return [{ shape, colour: tone(at(colours, course), 0.1 * random() - 0.05), column, row }];
      }),
    );
  });
  return Object.values(
    groupBy(bricks, ({ column, row }) => `${Math.floor(column / CHUNK)} ${Math.floor(row / CHUNK)}`),
  ).map((chunk) => {
    const { column, row } = at(chunk, 0);
    const middle = (index: number): number => (Math.floor(index / CHUNK) + 0.5) * CHUNK;
    const { x, y } = pointOf(Math.min(middle(column), columns), Math.min(middle(row), rows));
    return {
      x,
      y,
      model: moved(
        chunk.map(({ shape, colour }) => brick(shape, colour)),
        { x: -x, y: -y },
      ),
    };
  });
}

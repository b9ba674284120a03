// The flat landscape that is printed and flocked on the felt. None of it has any effect on play.
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import { TABLE, TABLE_CENTRE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import type { Outline } from '@tabletop-tanks/shared/geometry/outline';
import { advance, bearing, between, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { range, sumBy } from 'es-toolkit';
import { seededRandom, stroke, withTransform, type Pen } from '../../../ui/canvas';

const ROAD = { width: 2.3, steps: 40 };
const SAND = '#96875a';

/** Paints at a point, the right way up on the screen. */
export function upright(pen: Pen, point: Point, paint: (pen: Pen) => void): void {
  const { a, b } = pen.getTransform();
  withTransform(pen, point, -Math.atan2(b, a), paint);
}

/** A winding track from one end of the table to the other that keeps clear of the obstacles where it can. */
function roadRound(obstacles: readonly Outline[]): Point[] {
  const [from, to] = [
    { x: -3, y: TABLE_CENTRE.y },
    { x: TABLE.width + 3, y: TABLE_CENTRE.y },
  ];
  const shapes = obstacles.map(polygonOf);
  const crowding = (point: Point): number =>
    sumBy(shapes, (shape) => Math.max(0, ROAD.width - signedDistance(shape, point)) ** 2);
  const spine = range(ROAD.steps + 1).map((step) =>
    advance(between(from, to, step / ROAD.steps), 90, 3.2 * Math.sin((step * 2 * Math.PI) / ROAD.steps)),
  );
  // The cheapest way through a lattice of sideways offsets, where bends and obstacles cost.
  const offsets = range(-9, 10);
  let ways = offsets.map(() => ({ cost: 0, points: new Array<Point>() }));
  for (const middle of spine)
    ways = offsets.map((offset, lane) => {
      const point = advance(middle, 90, offset);
      const choices = [-1, 0, 1].flatMap((turn) =>
        ways[lane + turn] ? [{ ...at(ways, lane + turn), turn }] : [],
      );
      const best = minBy(choices, ({ cost, turn }) => cost + Math.abs(turn));
      return {
        cost: best.cost + Math.abs(best.turn) + 0.02 * offset ** 2 + 3 * crowding(point),
        points: [...best.points, point],
      };
    });
  let { points } = minBy(ways, ({ cost }) => cost);
  for (let pass = 0; pass < 5; pass++)
    points = points.map((point, index) =>
      between(point, between(points[index - 1] ?? point, points[index + 1] ?? point, 0.5), 0.5),
    );
  return points;
}

function paintRoad(pen: Pen, road: readonly Point[], random: () => number): void {
  // A strip of sandy felt, stitched on.
  withTransform(pen, { x: 0.07, y: 0.09 }, 0, () => stroke(pen, '#04140a60', ROAD.width + 0.1, road));
  stroke(pen, SAND, ROAD.width, road);
  pen.setLineDash([0.22, 0.3]);
  for (const side of [-90, 90]) {
    const seam = road.map((point, step) =>
      advance(point, bearing(road[step - 1] ?? point, road[step + 1] ?? point) + side, 0.41 * ROAD.width),
    );
    stroke(pen, '#f3e4b8b0', 0.06, seam);
  }
  pen.setLineDash([]);
  for (let grain = 0; grain < 16 * road.length; grain++) {
    const step = Math.floor(random() * (road.length - 1));
    const { x, y } = advance(
      between(at(road, step), at(road, step + 1), random()),
      360 * random(),
      0.46 * ROAD.width * Math.sqrt(random()),
    );
    pen.fillStyle = grain % 3 ? '#f3e2b030' : '#3a2c1430';
    pen.fillRect(x, y, 0.05 + 0.07 * random(), 0.05 + 0.05 * random());
  }
}

/** A few tufts of grass. */
function paintMeadow(pen: Pen, centre: Point, random: () => number): void {
  const within = (reach: number): Point => advance(centre, 360 * random(), reach * Math.sqrt(random()));
  upright(pen, centre, () => {
    const roots = range(4).map(() => within(0.9));
    for (const [leans, ink] of [
      [[-0.2, 0.2], '#0a3d1e70'],
      [[0], '#c4ee8a70'],
    ] as const) {
      pen.beginPath();
      for (const root of roots)
        for (const lean of leans) {
          pen.moveTo(root.x - centre.x + lean / 3, root.y - centre.y);
          pen.lineTo(root.x - centre.x + lean, root.y - centre.y + Math.abs(lean) / 2 - 0.42);
        }
      [pen.strokeStyle, pen.lineWidth] = [ink, 0.07];
      pen.stroke();
    }
  });
}

export function paintLandscape(pen: Pen, obstacles: readonly Outline[]): void {
  const random = seededRandom(7);
  for (const index of range(20)) {
    const [column, row] = [index % 5, Math.floor(index / 5)];
    paintMeadow(
      pen,
      { x: ((column + random()) * TABLE.width) / 5, y: ((row + random()) * TABLE.height) / 4 },
      random,
    );
  }
  paintRoad(pen, roadRound(obstacles), random);
}

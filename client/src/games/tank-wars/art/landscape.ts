// The flat landscape that is printed and flocked on the felt. None of it has any effect on play.
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import { TABLE, TABLE_CENTRE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import type { Outline } from '@tabletop-tanks/shared/geometry/outline';
import { advance, between, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { range, sumBy } from 'es-toolkit';
import { glow } from '../../../board/art/particles';
import { disc, seededRandom, stroke, withTransform, type Pen } from '../../../ui/canvas';

const ROAD = { width: 2.5, steps: 40 };
const SAND = '#d9bd7c';
/** The mown stripes are this many inches wide, which helps in judging a distance. */
const STRIPE = 3;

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
  for (let pass = 0; pass < 3; pass++)
    points = points.map((point, index) =>
      between(point, between(points[index - 1] ?? point, points[index + 1] ?? point, 0.5), 0.5),
    );
  return points;
}

function paintRoad(pen: Pen, road: readonly Point[], random: () => number): void {
  for (const [share, alpha] of [
    [1.35, '14'],
    [1.15, '24'],
    [1, '4c'],
    [0.8, '34'],
  ] as const)
    stroke(pen, SAND + alpha, share * ROAD.width, road);
  stroke(pen, '#5d8a4a40', 0.35, road);
  for (let grain = 0; grain < 16 * road.length; grain++) {
    const step = Math.floor(random() * (road.length - 1));
    const { x, y } = advance(
      between(at(road, step), at(road, step + 1), random()),
      360 * random(),
      0.7 * ROAD.width * Math.sqrt(random()),
    );
    pen.fillStyle = grain % 3 ? '#f3e2b050' : '#5a452440';
    pen.fillRect(x, y, 0.05 + 0.07 * random(), 0.05 + 0.05 * random());
  }
}

/** A clump of longer grass, some with flowers. */
function paintMeadow(pen: Pen, centre: Point, index: number, random: () => number): void {
  const within = (reach: number): Point => advance(centre, 360 * random(), reach * Math.sqrt(random()));
  for (const { x, y } of range(3).map(() => within(1.4)))
    glow(pen, x, y, 1.9, '#b8e06020', '#b8e06016', '#b8e06000');
  upright(pen, centre, () => {
    const roots = range(11).map(() => within(2));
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
  for (const { x, y } of range(index % 2 ? 7 : 0).map(() => within(1.7)))
    disc(pen, index % 4 === 1 ? '#fff8e0d0' : '#ffd84ad0', x, y, 0.085);
}

export function paintLandscape(pen: Pen, obstacles: readonly Outline[]): void {
  const random = seededRandom(7);
  pen.fillStyle = '#f4ffc00c';
  for (const x of range(0, TABLE.width, 2 * STRIPE)) pen.fillRect(x, 0, STRIPE, TABLE.height);
  for (const index of range(20)) {
    const [column, row] = [index % 5, Math.floor(index / 5)];
    paintMeadow(
      pen,
      { x: ((column + random()) * TABLE.width) / 5, y: ((row + random()) * TABLE.height) / 4 },
      index,
      random,
    );
  }
  paintRoad(pen, roadRound(obstacles), random);
}

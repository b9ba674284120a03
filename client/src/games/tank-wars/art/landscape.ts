// The road and the flowers that lie on the felt. None of it has any effect on play.
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import { TABLE, TABLE_CENTRE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import type { Outline } from '@tabletop-tanks/shared/geometry/outline';
import { advance, bearing, between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { range, sumBy } from 'es-toolkit';
import { ball, block, cylinder, type Model } from '../../../board/art/model';
import { paintModels, paintParts, type Placed } from '../../../board/art/paint-model';
import { seededRandom, type Pen } from '../../../ui/canvas';

const ROAD = { width: 1.5, steps: 40 };
const TILES = ['#b3a67e', '#bdb089', '#a89c78'];
const LEAF = '#58b83e';
const PETALS = ['#fff8ea', '#ffd9ec'];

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

/** Flat tiles, laid along the road in staggered rows. */
function pavingOf(road: readonly Point[], random: () => number): Placed[] {
  const tiles = TILES.map((colour) => [
    block({ length: 1.24, width: 0.68, height: 0.07, round: 0.07 }, colour, { gloss: 0.12 }),
  ]);
  return range(road.length - 1).flatMap((step) =>
    [0.5, 1].flatMap((share) => {
      const [from, to] = [at(road, step), at(road, step + 1)];
      const heading = bearing(from, road[step + Math.floor(2 * share)] ?? to);
      const place = advance(between(from, to, share), heading + 90, (share - 0.75) * ROAD.width);
      const model = at(tiles, Math.floor(random() * tiles.length));
      return random() < 0.08 ? [] : [{ ...place, heading, model }];
    }),
  );
}

/** A plate of three leaves, with a flower on it. */
function flower(colour: string): Model {
  const round = (count: number, reach: number): Point[] =>
    range(count).map((index) => advance({ x: 0, y: 0 }, (index * 360) / count, reach));
  return [
    ...round(3, 0.3).map((leaf) => cylinder({ ...leaf, radius: 0.21, height: 0.07, sides: 10 }, LEAF)),
    ...round(5, 0.15).map((petal) => ball({ ...petal, z: 0.25, radius: 0.1 }, colour, { isLamp: true })),
    ball({ z: 0.36, radius: 0.08 }, '#ffb300'),
  ];
}

export function paintLandscape(pen: Pen, obstacles: readonly Outline[]): void {
  const [random, road] = [seededRandom(7), roadRound(obstacles)];
  const flowers = PETALS.map(flower);
  const beds = range(12)
    .map((index) => ({
      x: (((index % 4) + 0.1 + 0.8 * random()) * TABLE.width) / 4,
      y: ((Math.floor(index / 4) + 0.1 + 0.8 * random()) * TABLE.height) / 3,
      heading: 360 * random(),
      model: at(flowers, index % flowers.length),
    }))
    .filter(
      (bed) =>
        road.every((point) => distance(point, bed) > ROAD.width) &&
        obstacles.every((outline) => signedDistance(polygonOf(outline), bed) > 1),
    );
  paintModels(pen, [...pavingOf(road, random), ...beds], [paintParts]);
}

// The party's page: a circle with one equal slice for each seat, so that no starting place is better than another.
import { memoize, range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Outline } from '../../../geometry/outline';
import { advance, roundPoint, type Point } from '../../../geometry/point';
import { gapBetween, polygonOf } from '../../../geometry/shape';
import { PAGE_CENTRE, pageSchema } from '../maps/page';
import { TANK_WIDTH } from '../rules/pencil';
import type { Options } from '../rules/state';

/** The circle's radius in mm, for two seats and up. */
const ARENAS = [64, 76, 86, 94, 100, 104, 106];
/** A mountain's and the pond's outline, as the radius at each of eight bearings. */
const MOUNTAIN = [1.15, 0.95, 0.8, 0.95, 1.1, 0.9, 0.85, 1];
const POND = [1, 0.96, 1.02, 0.97, 1, 0.96, 1.02, 0.97, 1, 0.98];
/** The distance between the spots where a tank may come back. */
const SPOT_GAP = 12;

/** A point given by its share of the way round from seat 0, in slices, and its share of the circle's radius. */
function placeOf(seatCount: number, slices: number, share: number): Point {
  return advance(PAGE_CENTRE, 180 + (360 * slices) / seatCount, share * at(ARENAS, seatCount - 2));
}

/** Whole millimetres, so that every browser's trigonometry gives the same map. */
function outlineAt(centre: Point, radii: readonly number[], size: number, turn: number): Outline {
  return radii
    .map((radius, corner) => advance(centre, turn + (360 * corner) / radii.length, radius * size))
    .map(({ x, y }) => [Math.round(x + 0.01), Math.round(y + 0.01)]);
}

export const optionsFor = memoize((seatCount: number): Options => {
  const arena = at(ARENAS, seatCount - 2);
  const mountains = range(seatCount).map((seat) =>
    outlineAt(
      placeOf(seatCount, seat + 0.5, 0.68),
      MOUNTAIN,
      13 - seatCount / 2,
      (360 * (seat + 0.5)) / seatCount,
    ),
  );
  return {
    map: {
      ...pageSchema.parse({ name: 'The Ring' }),
      mountains,
      lakes: [outlineAt(PAGE_CENTRE, POND, arena / 6, 0)],
    },
    shape: 'circle',
    tanks: [2, 2],
    pace: 'one',
    goal: 'tanks',
    defender: null,
    shotsCrossMountains: false,
    first: null,
    arena,
  };
});

export function startingPoints(seatCount: number, seat: number): Point[] {
  const beside = 0.1 + 0.08 * Math.min(1, 4 / seatCount);
  return [placeOf(seatCount, seat - beside, 0.87), placeOf(seatCount, seat + beside / 2, 0.5)].map(
    roundPoint,
  );
}

/** Where a tank may come back: rings of points that are clear of the terrain, and the same in every slice. */
export const returnSpots = memoize((seatCount: number): readonly Point[] => {
  const { map, arena = 0 } = optionsFor(seatCount);
  const terrain = [...map.mountains, ...map.lakes].map(polygonOf);
  return range(arena - TANK_WIDTH, 0, -SPOT_GAP)
    .flatMap((radius) => {
      const perSlice = Math.ceil((2 * Math.PI * radius) / SPOT_GAP / seatCount);
      return range(perSlice * seatCount).map((index) => placeOf(seatCount, index / perSlice, radius / arena));
    })
    .map(roundPoint)
    .filter((centre) =>
      terrain.every((shape) => gapBetween({ kind: 'circle', centre, radius: TANK_WIDTH }, shape) > 0),
    );
});

// The player flicks by pulling back from a tank. Pulls are in CSS pixels, so they feel the same at any zoom.
import { minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import { advance, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp, range } from 'es-toolkit';

export const TOUCH_RADIUS = 22;
export const FULL_PULL = 124;

const ROOM = FULL_PULL + 6;
const CLEARANCE = 2 * TOUCH_RADIUS;

/**
 * A tank near the window's edge has no space behind it to pull into, so it gets a grip (a drag handle) further in, away
 * from other tanks. Returns null if it needs none. All points are in window coordinates.
 */
export function gripSpot(tank: Point, others: readonly Point[], { width, height }: Size): Point | null {
  const withRoom = ({ x, y }: Point): Point => ({
    x: clamp(x, ROOM, width - ROOM),
    y: clamp(y, ROOM, height - ROOM),
  });
  const nearest = withRoom(tank);
  if (distance(nearest, tank) <= 1.5 * TOUCH_RADIUS) return null;
  const spots = range(8 * 12).map((index) =>
    withRoom(advance(nearest, 30 * index, TOUCH_RADIUS * Math.floor(index / 12))),
  );
  const crowding = (spot: Point): number =>
    Math.max(0, ...others.map((other) => CLEARANCE - distance(other, spot)));
  return minBy(spots, crowding);
}

import { range } from 'es-toolkit';
import { distance, roundPoint, type Point } from './point';
import type { Rectangle } from './shape';

/** Returns `wish` if `isFree` accepts it, or else the nearest accepted point on a grid over the rectangle. */
export function nearestFreeSpot(
  wish: Point,
  { left, top, right, bottom }: Rectangle,
  spacing: number,
  isFree: (point: Point) => boolean,
): Point | undefined {
  if (isFree(roundPoint(wish))) return roundPoint(wish);
  const steps = (from: number, to: number): number[] =>
    range(Math.floor((to - from) / spacing) + 1).map((step) => from + step * spacing);
  return steps(left, right)
    .flatMap((x) => steps(top, bottom).map((y) => roundPoint({ x, y })))
    .sort((a, b) => distance(a, wish) - distance(b, wish))
    .find(isFree);
}

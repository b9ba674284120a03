import { range } from 'es-toolkit';
import { distance, roundPoint, type Point } from './point';
import type { Rectangle } from './shape';

/** Returns `wanted` if `isFree` accepts it, or else the nearest accepted point on a grid over the rectangle. */
export function nearestFreeSpot(
  wanted: Point,
  { left, top, right, bottom }: Rectangle,
  spacing: number,
  isFree: (point: Point) => boolean,
): Point | undefined {
  if (isFree(roundPoint(wanted))) return roundPoint(wanted);
  const steps = (from: number, to: number): number[] =>
    range(Math.floor((to - from) / spacing) + 1).map((step) => from + step * spacing);
  return steps(left, right)
    .flatMap((x) => steps(top, bottom).map((y) => roundPoint({ x, y })))
    .sort((a, b) => distance(a, wanted) - distance(b, wanted))
    .find(isFree);
}

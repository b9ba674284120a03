import { clamp } from 'es-toolkit';
import { between, distance, type Point } from './point';

export type Segment = readonly [Point, Point];

/** The fraction along the segment, from 0 to 1, at which it is closest to the point. */
export function nearestShare({ 0: a, 1: b }: Segment, point: Point): number {
  const lengthSquared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  return lengthSquared === 0
    ? 0
    : clamp(((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / lengthSquared, 0, 1);
}

export function distanceToSegment(segment: Segment, point: Point): number {
  return distance(point, between(segment[0], segment[1], nearestShare(segment, point)));
}

/** Keeps a line aimed exactly at a corner from slipping between the two edges that meet there. */
const CORNER_SLACK = 1e-9;

/** The fraction along the first segment at which it crosses the second. Null if they miss or are parallel. */
export function crossingShare([a, b]: Segment, [c, d]: Segment): number | null {
  const determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (determinant === 0) return null;
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
  const otherShare = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
  return share >= 0 && share <= 1 && otherShare >= -CORNER_SLACK && otherShare <= 1 + CORNER_SLACK
    ? share
    : null;
}

/** A cheap bounding-box test. False means that the segment is certainly further than `reach` from the point. */
export function mayBeNear({ 0: a, 1: b }: Segment, { x, y }: Point, reach: number): boolean {
  return (
    Math.min(a.x, b.x) <= x + reach &&
    Math.max(a.x, b.x) >= x - reach &&
    Math.min(a.y, b.y) <= y + reach &&
    Math.max(a.y, b.y) >= y - reach
  );
}

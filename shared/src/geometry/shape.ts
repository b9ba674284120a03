import { clamp } from 'es-toolkit';
import { minBy } from '../basics/lists';
import { cornersOf, edgesOf, encloses, type Outline } from './outline';
import { between, distance, TOLERANCE, type Point } from './point';
import { crossingShare, distanceToSegment, mayBeNear, nearestShare, type Segment } from './segment';

export interface Circle {
  readonly kind: 'circle';
  readonly centre: Point;
  readonly radius: number;
}

/** An axis-aligned square. `radius` is half the length of a side. */
export interface Square {
  readonly kind: 'square';
  readonly centre: Point;
  readonly radius: number;
}

export interface Polygon {
  readonly kind: 'polygon';
  readonly outline: Outline;
  readonly edges: readonly Segment[];
  /** With `radius`, the polygon's bounding circle, used to rule out collisions cheaply. */
  readonly centre: Point;
  readonly radius: number;
}

/** The shapes that a tank can have. */
export type Body = Circle | Square;
export type Shape = Body | Polygon;

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const polygons = new WeakMap<Outline, Polygon>();

export function polygonOf(outline: Outline): Polygon {
  const known = polygons.get(outline);
  if (known) return known;
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const centre = { x: middle(outline.map(([x]) => x)), y: middle(outline.map(([, y]) => y)) };
  const radius = Math.max(...cornersOf(outline).map((corner) => distance(corner, centre)));
  const polygon: Polygon = { kind: 'polygon', outline, edges: edgesOf(outline), centre, radius };
  polygons.set(outline, polygon);
  return polygon;
}

export function outlineOfRectangle({ left, top, right, bottom }: Rectangle): Outline {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

function outlineOfSquare({ centre: { x, y }, radius }: Square): Outline {
  return outlineOfRectangle({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius });
}

export function extentOf(shape: Shape): number {
  return shape.kind === 'square' ? shape.radius * Math.SQRT2 : shape.radius;
}

/** The distance to the shape's outline: negative inside it. */
export function signedDistance(shape: Shape, point: Point): number {
  switch (shape.kind) {
    case 'circle':
      return distance(shape.centre, point) - shape.radius;
    case 'square': {
      const [dx, dy] = [
        Math.abs(point.x - shape.centre.x) - shape.radius,
        Math.abs(point.y - shape.centre.y) - shape.radius,
      ];
      return dx > 0 && dy > 0 ? Math.hypot(dx, dy) : Math.max(dx, dy);
    }
    case 'polygon': {
      const nearest = shape.edges.reduce(
        (least, edge) => Math.min(least, distanceToSegment(edge, point)),
        Infinity,
      );
      return encloses(shape.outline, point) ? -nearest : nearest;
    }
  }
}

/** The point of the segment that is deepest inside the body, or else nearest to it. */
export function deepestPoint(body: Body, segment: Segment): Point {
  const [a, b] = segment;
  if (body.kind === 'circle') return between(a, b, nearestShare(segment, body.centre));
  // Outside a square, the nearest point is a segment end or faces a corner. Inside, the deepest is an end or on a diagonal.
  const diagonals = [1, -1].map(
    (slope) => (slope * (a.x - body.centre.x) - (a.y - body.centre.y)) / (b.y - a.y - slope * (b.x - a.x)),
  );
  const corners = cornersOf(outlineOfSquare(body)).map((corner) => nearestShare(segment, corner));
  const candidates = [...diagonals.filter(Number.isFinite), ...corners, 0, 1].map((share) =>
    between(a, b, clamp(share, 0, 1)),
  );
  return minBy(candidates, (point) => signedDistance(body, point));
}

/** The distance between a body and a shape: 0 when they touch, and negative when they overlap. */
export function gapBetween(body: Body, shape: Shape): number {
  if (body.kind === 'circle') return signedDistance(shape, body.centre) - body.radius;
  if (shape.kind === 'circle') return gapBetween(shape, body);
  if (shape.kind === 'square')
    return signedDistance({ ...shape, radius: shape.radius + body.radius }, body.centre);
  if (encloses(shape.outline, body.centre)) return -body.radius;
  return shape.edges.reduce(
    // The exact test is slow, so skip edges that are too far away to be the nearest.
    (least, edge) =>
      distanceToSegment(edge, body.centre) - extentOf(body) >= least
        ? least
        : Math.min(least, signedDistance(body, deepestPoint(body, edge))),
    Infinity,
  );
}

/** The same as `gapBetween(…) <= TOLERANCE`, but faster for distant shapes. */
export function touches(body: Body, shape: Shape): boolean {
  const reach = extentOf(body) + TOLERANCE;
  if (distance(body.centre, shape.centre) > reach + extentOf(shape)) return false;
  if (shape.kind !== 'polygon') return gapBetween(body, shape) <= TOLERANCE;
  return (
    encloses(shape.outline, body.centre) ||
    shape.edges.some(
      (edge) =>
        mayBeNear(edge, body.centre, reach) && signedDistance(body, deepestPoint(body, edge)) <= TOLERANCE,
    )
  );
}

/** The distance from a body to the nearest side of a rectangle around it. Negative if the body sticks out. */
export function gapWithin(
  { centre: { x, y }, radius }: Body,
  { left, top, right, bottom }: Rectangle,
): number {
  return Math.min(x - left, right - x, y - top, bottom - y) - radius;
}

/** The fraction along the segment, from 0 to 1, at which it first hits the shape's outline. Null if it misses. */
export function meetingShare(shape: Shape, segment: Segment): number | null {
  if (distanceToSegment(segment, shape.centre) > extentOf(shape)) return null;
  if (shape.kind === 'circle') return circleShare(shape, segment);
  const edges = shape.kind === 'polygon' ? shape.edges : edgesOf(outlineOfSquare(shape));
  const first = edges.reduce(
    (least, edge) => Math.min(least, crossingShare(segment, edge) ?? Infinity),
    Infinity,
  );
  return first <= 1 ? first : null;
}

function circleShare({ centre, radius }: Circle, [a, b]: Segment): number | null {
  const length = distance(a, b);
  const along = ((centre.x - a.x) * (b.x - a.x) + (centre.y - a.y) * (b.y - a.y)) / length;
  const halfChord = Math.sqrt(Math.max(0, radius ** 2 - distance(a, centre) ** 2 + along ** 2));
  return (
    [along - halfChord, along + halfChord]
      .map((run) => run / length)
      .find((share) => share >= 0 && share <= 1) ?? null
  );
}

/** Whether the segment meets the outline, as a line of sight meets an obstacle. */
export function crosses(segment: Segment, outline: Outline): boolean {
  return meetingShare(polygonOf(outline), segment) !== null;
}

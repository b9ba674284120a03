import type { Point } from '@tabletop-tanks/shared/geometry/point';

export interface Projection extends Point {
  /** CSS pixels per world unit. */
  readonly scale: number;
  /** In radians: 0, or a quarter turn anticlockwise. */
  readonly rotation: number;
}

export function rotate({ x, y }: Point, radians: number): Point {
  return {
    x: x * Math.cos(radians) - y * Math.sin(radians),
    y: x * Math.sin(radians) + y * Math.cos(radians),
  };
}

/** Converts a point in world units to CSS pixels on the canvas. */
export function project({ x, y, scale, rotation }: Projection, point: Point): Point {
  const turned = rotate(point, rotation);
  return { x: x + turned.x * scale, y: y + turned.y * scale };
}

export function unproject({ x, y, scale, rotation }: Projection, point: Point): Point {
  return rotate({ x: (point.x - x) / scale, y: (point.y - y) / scale }, -rotation);
}

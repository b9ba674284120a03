import * as z from 'zod';

/** x runs right and y runs down, so angles turn clockwise from the right. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The limit is far outside any map, but small enough that drawing a line to it cannot hang the page. */
export const coordinateSchema = z.number().min(-1000).max(1000);
export const pointSchema = z.strictObject({ x: coordinateSchema, y: coordinateSchema });

/** An overlap up to this size counts as merely touching. It is larger than the error that `round` adds. */
export const TOLERANCE = 0.005;

/** Rounds a length before it goes into an event, so that browsers whose trigonometry differs slightly still agree. */
export function round(value: number): number {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.round(value * 1000) / 1000 + 0;
}

export function roundPoint({ x, y }: Point): Point {
  return { x: round(x), y: round(y) };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Linear interpolation: `share` 0 gives `from`, and 1 gives `to`. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** Wraps an angle in degrees into [0, 360). */
export function normalAngle(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

export function bearing(from: Point, to: Point): number {
  return normalAngle(toDegrees(Math.atan2(to.y - from.y, to.x - from.x)));
}

export function advance({ x, y }: Point, degrees: number, length: number): Point {
  return { x: x + Math.cos(toRadians(degrees)) * length, y: y + Math.sin(toRadians(degrees)) * length };
}

/** The shorter turn that has the same effect, from -180 to 180 degrees. */
export function shortestTurn(degrees: number): number {
  return normalAngle(degrees + 180) - 180;
}

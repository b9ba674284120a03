import * as z from 'zod';

/** x runs right and y runs down, so angles turn clockwise from the right. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Far beyond any battlefield, and near enough that drawing a line there cannot hang a page. */
export const coordinateSchema = z.number().min(-1000).max(1000);
export const pointSchema = z.strictObject({ x: coordinateSchema, y: coordinateSchema });

/** Shapes that overlap by no more than this only touch. It is larger than the error of `round`. */
export const TOLERANCE = 0.005;

/** Lengths go into events rounded, so that browsers that disagree on a sine's last digit draw the same match. */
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

/** `share` of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** In degrees, from 0 up to 360. */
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

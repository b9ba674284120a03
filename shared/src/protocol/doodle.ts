// A doodle is the emblem that a player draws: a few strokes on a small grid, written as a short string.
import { chunk, clamp, sumBy } from 'es-toolkit';
import simplify from 'simplify-js';
import * as z from 'zod';
import type { Point } from '../geometry/point';
import type { Polyline } from '../geometry/polyline';

/** Each coordinate is one of these characters. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** docs/formats.md states these. Coordinates run from 0 to `edge`. */
export const DOODLE = { edge: DIGITS.length - 1, strokes: 24, points: 160 };

const MOST_CHARACTERS = 2 * DOODLE.points + DOODLE.strokes - 1;

/** Strokes are separated by spaces, and each point is its x and then its y. The empty string is no doodle. */
export const doodleSchema = z
  .string()
  .max(MOST_CHARACTERS, { error: `must be at most ${MOST_CHARACTERS} characters`, abort: true })
  .refine((doodle) => doodle === '' || doodle.split(' ').every((stroke) => /^(?:[\w-]{2})+$/.test(stroke)), {
    error: 'must be strokes with a space between them, each made of pairs of letters, digits, - or _',
    abort: true,
  })
  .refine(
    (doodle) => strokesOf(doodle).length <= DOODLE.strokes,
    `must have at most ${DOODLE.strokes} strokes`,
  )
  .refine(
    (doodle) => countPoints(strokesOf(doodle)) <= DOODLE.points,
    `must have at most ${DOODLE.points} points`,
  );

function countPoints(strokes: readonly Polyline[]): number {
  return sumBy(strokes, ({ length }) => length);
}

export function strokesOf(doodle: string): Point[][] {
  return (doodle === '' ? [] : doodle.split(' ')).map((stroke) =>
    chunk(
      Array.from(stroke, (digit) => DIGITS.indexOf(digit)),
      2,
    ).map(([x = 0, y = 0]) => ({ x, y })),
  );
}

/** Simplifies freehand strokes, in the grid's units, until they fit the limits. Strokes past the limit are dropped. */
export function doodleFrom(sketch: readonly Polyline[]): string {
  const digit = (value: number): string => DIGITS.charAt(clamp(Math.round(value), 0, DOODLE.edge));
  for (let tolerance = 0.35; ; tolerance *= 1.2) {
    const strokes = sketch.slice(0, DOODLE.strokes).map((stroke) => simplify([...stroke], tolerance, true));
    if (countPoints(strokes) <= DOODLE.points)
      return strokes.map((stroke) => stroke.map(({ x, y }) => digit(x) + digit(y)).join('')).join(' ');
  }
}

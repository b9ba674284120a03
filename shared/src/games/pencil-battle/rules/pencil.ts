import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { advance, type Point } from '../../../geometry/point';
import { splitAt, type Polyline } from '../../../geometry/polyline';
import type { Flick, Pencil } from './state';

export const PENCILS: Readonly<
  Record<Pencil, { readonly reach: number; readonly spread: number; readonly bounce: number }>
> = {
  stub: { reach: 100, spread: 2.5, bounce: 0.1 },
  standard: { reach: 120, spread: 4, bounce: 0.2 },
  long: { reach: 170, spread: 7, bounce: 0.3 },
};

export const TANK_WIDTH = 8;
export const LENGTH_ERROR = 0.12;
/** When the pencil bounces, the range for the fraction of the line that is drawn before the bounce. */
export const SHARE_BEFORE_BOUNCE = { least: 0.35, most: 0.85 };

const BEND_DEGREES = 4;
const PIECES = 8;
/** The shortest possible line, in mm, so that even the weakest flick has a direction. */
const DOT = 0.1;

export interface Stroke {
  readonly line: Polyline;
  readonly skipped: Polyline;
}

/** An approximately normal random number from -3 to 3, with a standard deviation of 1. */
function bell(dice: Dice): number {
  return 2 * (dice.uniform() + dice.uniform() + dice.uniform() - 1.5);
}

/** Rolls the line that a flick draws, with its random error and bounce, ignoring obstacles. */
export function drawStroke(
  from: Point,
  { type, direction, power }: Omit<Flick, 'tank'>,
  pencil: Pencil,
  dice: Dice,
): Stroke {
  if (type === 'move' && power === 0)
    return { line: [from, advance(from, direction, TANK_WIDTH)], skipped: [] };
  const { reach, spread, bounce } = PENCILS[pencil];
  const length = Math.max(DOT, reach * power * (1 + LENGTH_ERROR * bell(dice)));
  const start = direction + spread * (0.5 + power) * bell(dice);
  const bend = BEND_DEGREES * bell(dice);
  const whole = [from];
  for (let piece = 0; piece < PIECES; piece++)
    whole.push(advance(at(whole, piece), start + (bend * (piece + 0.5)) / PIECES, length / PIECES));
  if (dice.uniform() >= bounce * power ** 2) return { line: whole, skipped: [] };
  const [line, skipped] = splitAt(
    whole,
    length *
      (SHARE_BEFORE_BOUNCE.least + (SHARE_BEFORE_BOUNCE.most - SHARE_BEFORE_BOUNCE.least) * dice.uniform()),
  );
  return { line, skipped };
}

/** The standard deviation, in degrees, of the bearing from a line's start to its end. */
export function bearingError(pencil: Pencil, power: number): number {
  return Math.hypot(PENCILS[pencil].spread * (0.5 + power), BEND_DEGREES / 2);
}

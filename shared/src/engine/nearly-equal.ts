import { isRecord } from '../text/parse';
import type { Game } from './game';

/** Lengths are rounded to three decimals, and two browsers' trigonometry may round the last digit differently. */
const LAST_DIGIT = 0.0011;

/** Deep equality for a game's states or events, allowing numbers to differ in their last rounded digit. */
export function isNearlyEqual(game: Game, a: unknown, b: unknown, field = ''): boolean {
  if (typeof a === 'number' && typeof b === 'number') {
    const gap = Math.abs(a - b);
    return (
      gap <= LAST_DIGIT || (Math.abs(gap - 360) <= LAST_DIGIT && Boolean(game.angleFields?.includes(field)))
    );
  }
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isNearlyEqual(game, item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((name) => isNearlyEqual(game, a[name], b[name], name));
}

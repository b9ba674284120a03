import * as z from 'zod';

export const MAX_NAME_LENGTH = 32;

/** Control codes, half characters, line breaks, and the overrides that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

/** The name of a player, a map, an army or a tank. */
export const nameSchema = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .refine((name) => name.length <= MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`)
  .refine((name) => !UNPRINTABLE.test(name), 'must not hold control characters');

/** Keeps a right-to-left name from reordering the sentence it is put in. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

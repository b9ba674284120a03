import * as z from 'zod';

export const MAX_NAME_LENGTH = 32;
export const UNTITLED = 'Untitled';

/** Control codes, half characters, line breaks, and the overrides that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

/** One line of a user's text. */
export function lineSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .refine((text) => text.length <= maxLength, `must be at most ${maxLength} characters`)
    .refine((text) => !UNPRINTABLE.test(text), 'must not hold control characters');
}

/** The name of a player, a map, an army or a tank. */
export const nameSchema = lineSchema(MAX_NAME_LENGTH);

/** Keeps a right-to-left name from reordering the sentence it is put in. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

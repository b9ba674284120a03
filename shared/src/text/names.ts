import * as z from 'zod';

export const MAX_NAME_LENGTH = 32;
export const UNTITLED = 'Untitled';
/** What a deleted player is called in the matches that remain. */
export const FORMER_PLAYER = 'Former player';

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

/** Names that give the same look the same on screen. It is empty for a name that shows nothing. */
export function lookOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export const personNameSchema = nameSchema.refine(
  (name) => lookOf(name) !== '',
  'must have something visible in it',
);

/** Keeps a right-to-left name from reordering the sentence it is put in. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

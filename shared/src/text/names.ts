import * as z from 'zod';

export const MAX_NAME_LENGTH = 32;
export const UNTITLED = 'Untitled';
/** The name shown in old matches for a player who has been deleted. */
export const FORMER_PLAYER = 'Former player';

/** Control codes, lone surrogates, line breaks, and bidi overrides that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

/** A schema for one non-empty line of text typed by a user. */
export function lineSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .refine((text) => text.length <= maxLength, `must be at most ${maxLength} characters`)
    .refine((text) => !UNPRINTABLE.test(text), 'must not hold control characters');
}

export const nameSchema = lineSchema(MAX_NAME_LENGTH);

/** Normalises a name so that lookalike names compare equal. Returns '' for a name with nothing visible. */
export function normalizeName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export const personNameSchema = nameSchema.refine(
  (name) => normalizeName(name) !== '',
  'must have something visible in it',
);

/** Wraps a name in bidi isolates, so that a right-to-left name cannot reorder the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

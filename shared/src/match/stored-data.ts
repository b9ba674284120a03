import type * as z from 'zod';

/** One match's stored data cannot be read. Other matches are unaffected. */
export class DamagedMatchError extends Error {}

export function readStored<Value>(code: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new DamagedMatchError(`Match ${code} is damaged`, { cause });
  }
}

/** The match was loaded or changed elsewhere, or deleted, or the reply to a commit was lost. */
export class LeaseLostError extends Error {}

/** True for a missing field or a wrong type, and false for a value that is merely past a limit. */
function isMisshapen(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'invalid_union') return issue.errors.every((issues) => issues.some(isMisshapen));
  return issue.code === 'invalid_type' && issue.expected !== 'int';
}

/** Checks only the shape: stored data was legal when it was written, and limits may have tightened since. */
function hasShapeOf<Value>(schema: z.ZodType<Value>, value: unknown): value is Value {
  return !schema.safeParse(value).error?.issues.some(isMisshapen);
}

export function parseStored<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  if (hasShapeOf(schema, value)) return value;
  throw new Error('A stored value does not have the shape that its game gives it');
}

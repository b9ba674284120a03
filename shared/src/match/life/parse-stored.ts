import type * as z from 'zod';

/** A field that is missing or of another kind, as against one that is merely past a limit. */
function isMisshapen(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'invalid_union') return issue.errors.every((issues) => issues.some(isMisshapen));
  return issue.code === 'invalid_type' && issue.expected !== 'int';
}

/** What is stored was legal when it was written. So it is held to a schema's shape, but not to limits that may have tightened since. */
function hasShapeOf<Value>(schema: z.ZodType<Value>, value: unknown): value is Value {
  return !schema.safeParse(value).error?.issues.some(isMisshapen);
}

export function parseStored<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  if (hasShapeOf(schema, value)) return value;
  throw new Error('A stored value does not have the shape that its game gives it');
}

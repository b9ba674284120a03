import type * as z from 'zod';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { Refusal } from './phrase';
import { phrase } from './phrases';

/** Truncates untrusted text, so that a huge field name or value cannot flood an error message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${Array.from(text.slice(0, 120)).slice(0, 60).join('')}…` : text;
}

/** Validates untrusted data. The refusal names the first bad field, as a path that starts with `subject`. */
export function parse<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
): Result<Value, Refusal> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  return fail(at(refusalsFor(at(parsed.error.issues, 0), subject), 0));
}

export function refusalsFor(issue: z.core.$ZodIssue, subject: string): Refusal[] {
  const path = [subject, ...issue.path.map(String)];
  return issue.code === 'unrecognized_keys'
    ? issue.keys.map((key) => phrase('unknown-field', { field: [...path, excerpt(key)].join('.') }))
    : [phrase('malformed', { field: path.join('.'), problem: issue.message })];
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

import type * as z from 'zod';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { Phrase, Refusal } from './phrase';
import { phrase } from './phrases';

const MOST_LISTED = 20;

/** Combines refusals into one, which is shown with a line for each. The list must not be empty. */
export function combineRefusals(problems: readonly Refusal[]): Refusal {
  const all = problems.flatMap(splitRefusal);
  const listed =
    all.length > MOST_LISTED + 1
      ? [...all.slice(0, MOST_LISTED), phrase('more-problems', { count: all.length - MOST_LISTED })]
      : all;
  return listed.reduceRight((rest, first) => phrase('several', { first, rest }));
}

export function splitRefusal(refusal: Refusal): Refusal[] {
  const { first, rest } = refusal.params;
  return refusal.code === 'several' && typeof first === 'object' && typeof rest === 'object'
    ? [first, ...splitRefusal(rest)]
    : [refusal];
}

export function okUnlessRefused<Value>(value: Value, problems: readonly Refusal[]): Result<Value, Refusal> {
  return problems.length > 0 ? fail(combineRefusals(problems)) : ok(value);
}

export function atLine(line: number, cause: Phrase): Refusal {
  return phrase('at-line', { line, cause });
}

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

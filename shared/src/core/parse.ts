import type * as z from 'zod';
import { at } from './lists';
import type { Refusal } from './phrase';
import { refuse } from './phrases';
import { ok, type Result } from './result';

/** Keeps a hostile field name or value from filling a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${Array.from(text.slice(0, 120)).slice(0, 60).join('')}…` : text;
}

/** Checks the shape of outside data, and names the first field that is wrong. */
export function parse<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
): Result<Value, Refusal> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const issue = at(parsed.error.issues, 0);
  const path = [subject, ...issue.path.map(String)];
  if (issue.code === 'unrecognized_keys') {
    return refuse('unknown-field', { field: [...path, excerpt(at(issue.keys, 0))].join('.') });
  }
  return refuse('malformed', { field: path.join('.'), problem: issue.message });
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Like `parse`, for a JSON file. One from a newer format is refused as that, not for the fields it has gained. */
export function parseVersioned<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
  supported: number,
): Result<Value, Refusal> {
  const version = isRecord(input) ? input.version : undefined;
  return typeof version === 'number' && version > supported
    ? refuse('file-newer', { version, supported })
    : parse(schema, input, subject);
}

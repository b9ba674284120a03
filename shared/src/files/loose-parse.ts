import * as z from 'zod';
import { fail, ok, type Result } from '../basics/result';
import { combineRefusals, isRecord, refusalsFor } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { fieldOf } from './fields';

type Schema = z.core.$ZodType;

const same = (a: string, b: string): boolean => a.trim().toLowerCase() === b.toLowerCase();
const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

function keyword(value: unknown, known: readonly unknown[]): unknown {
  return (
    known.find((word) =>
      typeof word === 'string' && typeof value === 'string' ? same(value, word) : word === asNumber(value),
    ) ?? value
  );
}

function normalizeFields(shape: z.ZodRawShape, value: Readonly<Record<string, unknown>>): unknown {
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => {
      const name = Object.hasOwn(shape, key) ? key : Object.keys(shape).find((known) => same(key, known));
      const schema = name === undefined ? undefined : shape[name];
      return schema ? [name, normalize(schema, field)] : [key, field];
    }),
  );
}

/** Normalises a value by the union member that its discriminator names, or else by the first member that accepts it. */
function normalizeUnion(union: z.ZodUnion, value: unknown): unknown {
  if (!(union instanceof z.ZodDiscriminatedUnion)) {
    const parsed = union.options.map((option) => z.safeParse(option, normalize(option, value)));
    return parsed.find(({ success }) => success)?.data ?? value;
  }
  const { discriminator } = union.def;
  const isNamed = (option: Schema): boolean => {
    const shape: z.ZodRawShape = option instanceof z.ZodObject ? option.shape : {};
    const tag = shape[discriminator];
    return tag !== undefined && z.safeParse(tag, normalize(tag, fieldOf(value, discriminator))).success;
  };
  const named = union.options.find(isNamed);
  return named ? normalize(named, value) : value;
}

/** Normalises hand-written JSON to a schema: fixes the case of keys and keywords, and unquotes numbers. */
export function normalize(schema: Schema, value: unknown): unknown {
  if (schema instanceof z.ZodNumber) return asNumber(value);
  if (schema instanceof z.ZodObject) return isRecord(value) ? normalizeFields(schema.shape, value) : value;
  if (schema instanceof z.ZodEnum) return keyword(value, schema.options);
  if (schema instanceof z.ZodLiteral) return keyword(value, [...schema.values]);
  if (schema instanceof z.ZodUnion) return normalizeUnion(schema, value);
  if (schema instanceof z.ZodPipe) return normalize(schema.in, value);
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodReadonly
  )
    return normalize(schema.unwrap(), value);
  if (!Array.isArray(value)) return value;
  if (schema instanceof z.ZodArray) return value.map((item) => normalize(schema.element, item));
  if (!(schema instanceof z.ZodTuple)) return value;
  const { items } = schema.def;
  return value.map((item: unknown, index) => (items[index] ? normalize(items[index], item) : item));
}

/** Like `parse`, but for hand-written files: it tolerates letter case and quoted numbers, and reports every problem. */
export function parseLoosely<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
): Result<Value, Refusal> {
  const parsed = schema.safeParse(normalize(schema, input));
  return parsed.success
    ? ok(parsed.data)
    : fail(combineRefusals(parsed.error.issues.flatMap((issue) => refusalsFor(issue, subject))));
}

/** Checks the version first, so that a newer file is refused as too new instead of for its unknown fields. */
export function parseVersioned<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
  supported: number,
): Result<Value, Refusal> {
  const version = asNumber(fieldOf(input, 'version'));
  return typeof version === 'number' && version > supported
    ? refuse('file-newer', { version, supported })
    : parseLoosely(schema, input, subject);
}

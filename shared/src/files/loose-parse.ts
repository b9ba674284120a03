import type { z } from 'zod';
import { fieldOf } from './json';
import { isRecord, refusalsFor } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { together } from '../text/problems';
import { fail, ok, type Result } from '../basics/result';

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

function tidyFields(shape: z.core.$ZodShape, value: Readonly<Record<string, unknown>>): unknown {
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => {
      const name = Object.hasOwn(shape, key) ? key : Object.keys(shape).find((known) => same(key, known));
      const schema = name === undefined ? undefined : shape[name];
      return schema ? [name, tidy(schema, field)] : [key, field];
    }),
  );
}

/** The option of a discriminated union that the value names, or else the first that takes it. */
function tidyUnion(def: z.core.$ZodUnionDef, value: unknown): unknown {
  const { discriminator } = def as Partial<z.core.$ZodDiscriminatedUnionDef>;
  const options = def.options as readonly z.ZodType[];
  if (discriminator === undefined)
    return (
      options.map((option) => option.safeParse(tidy(option, value))).find(({ success }) => success)?.data ??
      value
    );
  const tag = keywordOf(fieldOf(value, discriminator));
  const named = options.find((option) => option._zod.propValues?.[discriminator]?.has(tag));
  return named ? tidy(named, value) : value;
}

function keywordOf(value: unknown): string {
  return typeof value === 'string' ? value.trim().toLowerCase() : '';
}

/** Respells fields and keywords as the schema has them, and takes numbers out of quotes. Users' own text is left alone. */
export function tidy(schema: Schema, value: unknown): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'object':
      return isRecord(value) ? tidyFields(def.shape, value) : value;
    case 'array':
      return Array.isArray(value) ? value.map((item) => tidy(def.element, item)) : value;
    case 'tuple':
      return Array.isArray(value)
        ? value.map((item: unknown, index) => (def.items[index] ? tidy(def.items[index], item) : item))
        : value;
    case 'optional':
    case 'default':
    case 'nullable':
    case 'readonly':
      return tidy(def.innerType, value);
    case 'pipe':
      return tidy(def.in, value);
    case 'union':
      return tidyUnion(def, value);
    case 'enum':
      return keyword(value, Object.values(def.entries));
    case 'literal':
      return keyword(value, def.values);
    case 'number':
      return asNumber(value);
    default:
      return value;
  }
}

/** Like `parse`, for what people write and save: forgiving of spelling, and naming every problem. */
export function parseLoosely<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string,
): Result<Value, Refusal> {
  const parsed = schema.safeParse(tidy(schema, input));
  return parsed.success
    ? ok(parsed.data)
    : fail(together(parsed.error.issues.flatMap((issue) => refusalsFor(issue, subject))));
}

/** A file from a newer format is refused as that, not for the fields that it has gained. */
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

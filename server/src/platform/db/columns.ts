// Converting values to and from columns.
import type * as z from 'zod';
import type { Flag } from './schema';

export const flag = (value: boolean): Flag => (value ? 1 : 0);
export const jsonOrNull = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));
export const read = <Value>(schema: z.ZodType<Value>, json: string): Value => schema.parse(JSON.parse(json));
export const readOrNull = <Value>(schema: z.ZodType<Value>, json: string | null): Value | null =>
  json === null ? null : read(schema, json);

/** Gives no item for a damaged row, so that it does not hide the rest of a list. */
export function unlessDamaged<Value>(parse: () => Value): Value[] {
  try {
    return [parse()];
  } catch {
    return [];
  }
}

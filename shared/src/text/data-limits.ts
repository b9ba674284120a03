// Limits on the shape of outside data. They are checked before any schema, because zod describes every wrong item of a
// list before it looks at the list's length, and JSON.stringify overflows the stack on deep nesting.
import type { Refusal } from './phrase';
import { phrase } from './phrases';

/** `items` counts one list or object. `values` leaves room for the largest map twice over. */
export const DATA_LIMITS = { depth: 32, items: 2000, values: 50_000 };

export const TOO_DEEP = phrase('too-deep', { limit: DATA_LIMITS.depth });
export const TOO_MANY_ITEMS = phrase('too-many-items', { limit: DATA_LIMITS.items });

export function dataLimitRefusal(data: unknown): Refusal | null {
  let values = 0;
  const refusalIn = (value: unknown, depth: number): Refusal | null => {
    if (++values > DATA_LIMITS.values) return phrase('too-many-values', { limit: DATA_LIMITS.values });
    if (typeof value !== 'object' || value === null) return null;
    if (depth > DATA_LIMITS.depth) return TOO_DEEP;
    const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (items.length > DATA_LIMITS.items) return TOO_MANY_ITEMS;
    for (const item of items) {
      const refusal = refusalIn(item, depth + 1);
      if (refusal) return refusal;
    }
    return null;
  };
  return refusalIn(data, 1);
}

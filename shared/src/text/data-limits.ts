// Size and depth limits for untrusted JSON. Check them before any schema: Zod reports every bad item of a list before
// it checks the list's length, and JSON.stringify overflows the stack on deep nesting.
import type { Refusal } from './phrase';
import { phrase } from './phrases';

/** `items` limits a single list or object. `values` limits the total, at twice what the largest map needs. */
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

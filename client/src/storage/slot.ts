import type * as z from 'zod';

const PREFIX = 'tabletop-tanks:';

/** Stands in where the browser refuses storage, so that a visit still works until the tab closes. */
const fallback = new Map<string, string>();

export interface Stored<Value> {
  read(): Value | null;
  write(value: Value): void;
}

/** One value in the browser's storage, kept as `{version, value}`. */
export function stored<Value>(key: string, schema: z.ZodType<Value>): Stored<Value> {
  return {
    read() {
      try {
        const { value } = JSON.parse(fallback.get(key) ?? localStorage.getItem(PREFIX + key) ?? '{}') as {
          value?: unknown;
        };
        return schema.safeParse(value).data ?? null;
      } catch {
        return null;
      }
    },
    write(value) {
      const text = JSON.stringify({ version: 1, value });
      try {
        localStorage.setItem(PREFIX + key, text);
        fallback.delete(key);
      } catch {
        fallback.set(key, text);
      }
    },
  };
}

import { Metadata, type ArraySchema, type MapSchema, type Schema } from '@colyseus/schema';
import { memoize } from 'es-toolkit';

type SchemaClass = new () => Schema;
type FieldType = string | SchemaClass | { readonly array: FieldType } | { readonly map: FieldType };

const fieldsOf = memoize((type: object) =>
  Object.entries(Metadata.getFields(type) as Record<string, FieldType>),
);

/** Updates `current` in place to equal `value` and returns it. Creates a Schema instance if there is none yet. */
function assigned(type: FieldType, current: unknown, value: unknown): unknown {
  if (value === null || value === undefined) return undefined;
  if (typeof type === 'string') return value;
  if (typeof type === 'function') return assignState((current as Schema | undefined) ?? new type(), value);
  if ('array' in type) {
    const [list, items] = [current as ArraySchema<unknown>, value as readonly unknown[]];
    while (list.length > items.length) list.pop();
    for (const [index, item] of items.entries()) {
      const next = assigned(type.array, list[index], item);
      if (index === list.length) list.push(next);
      else if (next !== list[index]) list[index] = next;
    }
  } else {
    const [map, items] = [current as MapSchema<unknown>, new Map(Object.entries(value))];
    for (const key of [...map.keys()]) if (!items.has(key)) map.delete(key);
    for (const [key, item] of items) map.set(key, assigned(type.map, map.get(key), item));
  }
  return current;
}

/**
 * Copies plain data into a Schema state, so that Colyseus sends only the differences. Fields missing from `plain` are left
 * unchanged, and fields missing from the Schema are ignored. Null clears a field, but is not allowed in a list or a map.
 */
export function assignState<State extends Schema>(state: State, plain: object): State {
  const [target, source] = [state as Record<string, unknown>, plain as Record<string, unknown>];
  for (const [field, type] of fieldsOf(state.constructor))
    if (field in source) target[field] = assigned(type, target[field], source[field]);
  return state;
}

/** What is stored for one match makes no sense. Every other match is unaffected. */
export class DamagedMatchError extends Error {}

export function readStored<Value>(code: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new DamagedMatchError(`Match ${code} is damaged`, { cause });
  }
}

/** For lists, in which one damaged row must not hide the rest. */
export function unlessDamaged<Value>(read: () => Value): Value[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

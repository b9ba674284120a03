/** What is stored for one match makes no sense. Every other match is unaffected. */
export class DamagedMatchError extends Error {}

export function readStored<Value>(code: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new DamagedMatchError(`Match ${code} is damaged`, { cause });
  }
}

/** The match has been loaded elsewhere, deleted, or written to without a reply. */
export class LeaseLostError extends Error {}

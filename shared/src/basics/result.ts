export type Result<Value, Error> = Success<Value> | Failure<Error>;

export interface Success<Value> {
  readonly ok: true;
  readonly value: Value;
}

export interface Failure<Error> {
  readonly ok: false;
  readonly error: Error;
}

export function ok<Value>(value: Value): Success<Value> {
  return { ok: true, value };
}

export function fail<Error>(error: Error): Failure<Error> {
  return { ok: false, error };
}

/** Returns the value or throws. Use it where only a bug can cause a failure, such as reading a built-in map. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.error)}`);
  return result.value;
}

import type { Compilable } from 'kysely';

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** Statements that are stored together or not at all. The rest run only if `guard` changes a row. */
export interface GuardedWrite {
  readonly guard: Statement;
  readonly rest: readonly Statement[];
}

/** Settles once the write is committed, or gives false if its guard stopped it. */
export type Commit = (write: GuardedWrite) => Promise<boolean>;

/**
 * Building a query costs more than running it, so those of a move are built once. `build` gets a stand-in for each
 * value, and may only hand it to the query.
 */
export function precompile<Values extends object>(
  build: (values: Values) => Compilable,
): (values: Values) => Statement {
  const standIns = new Proxy({} as Values, { get: (_target, name) => name });
  const { sql, parameters } = build(standIns).compile();
  const names = [...parameters] as (keyof Values)[];
  return (values) => ({ sql, parameters: names.map((name) => values[name]) });
}

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** A whole write as one statement of SQLite's, which fails where the write's guard would stop it. */
export interface Shortcut extends Statement {
  /** What must have run on the connection first. Running it again does no harm. */
  readonly setUp: string;
}

/** Statements that are stored together or not at all. The rest run only if `guard` changes a row. */
export interface GuardedWrite {
  readonly guard: Statement;
  readonly rest: readonly Statement[];
}

/** Settles once the write is committed, or gives false if its guard stopped it. */
export type Commit = (write: GuardedWrite) => Promise<boolean>;

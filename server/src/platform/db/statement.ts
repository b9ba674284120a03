export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** Statements that are stored together or not at all. The rest run only if `guard` changes a row. */
export interface GuardedWrite {
  readonly guard: Statement;
  readonly rest: readonly Statement[];
}

/** Settles once the write is committed and on disk, or gives false if its guard stopped it. */
export type Commit = (write: GuardedWrite) => Promise<boolean>;

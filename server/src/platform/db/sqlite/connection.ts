import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Statement } from '../statement';

export const LOCK_WAIT_MS = 2000;
const PREPARED_STATEMENTS = 300;

export interface StatementResult {
  readonly rows: unknown[];
  /** The number of rows changed, or for a query the number returned. */
  readonly count: number;
}

interface Prepared {
  readonly statement: Database.Statement;
  readonly givesRows: boolean;
}

/** A connection to SQLite that prepares each statement once. Its calls block, so it belongs in a thread of its own. */
export class SqliteConnection {
  private readonly database: Database.Database;
  private readonly prepared = new LRUCache<string, Prepared>({
    max: PREPARED_STATEMENTS,
    memoMethod: (sql) => {
      const statement = this.database.prepare(sql);
      return { statement, givesRows: statement.reader };
    },
  });

  constructor(path: string, pragmas: string) {
    this.database = new Database(path);
    this.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; ${pragmas}`);
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  /** Use this for statements that take a lock. A prepared one that times out breaks libsql's later commits. */
  exec(sql: string): void {
    this.database.exec(sql);
  }

  run({ sql, parameters }: Statement): StatementResult {
    const { statement, givesRows } = this.prepared.memo(sql);
    if (!givesRows) return { rows: [], count: statement.run(parameters).changes };
    const rows = statement.all(parameters);
    return { rows, count: rows.length };
  }
}

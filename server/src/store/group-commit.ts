import type Database from 'libsql';
import type { Commit, GuardedWrite, Statement } from './statement';

const COMMIT: Statement = { sql: 'COMMIT', parameters: [] };

interface Waiting {
  readonly write: GuardedWrite;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Commits to SQLite, in one transaction, the writes that arrive in one turn of the event loop. None waits for
 * company: a quiet server commits each alone, and the groups grow with the load.
 */
export function groupCommits(file: Database.Database): Commit {
  const prepared = new Map<string, Database.Statement>();
  let waiting: Waiting[] = [];

  function run({ sql, parameters }: Statement): number {
    let statement = prepared.get(sql);
    if (!statement) prepared.set(sql, (statement = file.prepare(sql)));
    return statement.run(parameters).changes;
  }

  function runGuarded({ write: { guard, rest } }: Waiting): boolean {
    if (run(guard) === 0) return false;
    for (const statement of rest) run(statement);
    return true;
  }

  function commit(group: readonly Waiting[]): void {
    let hasLock = false;
    try {
      // Through `exec`, so that no prepared statement ever meets a lock: see `sqliteDialect`.
      file.exec('BEGIN IMMEDIATE');
      hasLock = true;
      const stored = group.map(runGuarded);
      run(COMMIT);
      group.forEach(({ resolve }, index) => resolve(stored[index] === true));
    } catch (error) {
      if (hasLock) undo();
      // One match's fault must not fail the others. Without the lock, each would only wait for it in turn.
      if (hasLock && group.length > 1) for (const one of group) commit([one]);
      else for (const { reject } of group) reject(error);
    }
  }

  function undo(): void {
    // libsql does not reset a statement that failed.
    prepared.clear();
    // Some faults, such as a full disk, have rolled back already.
    if (file.inTransaction) file.exec('ROLLBACK');
  }

  function flush(): void {
    const group = waiting;
    waiting = [];
    try {
      commit(group);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  return (write) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ write, resolve, reject }) === 1) setImmediate(flush);
    });
}

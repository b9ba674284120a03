import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import { causeOf } from '../../operator-error';
import type { GuardedWrite, Statement } from '../statement';
import { LOCK_WAIT_MS, SqliteConnection, type StatementResult } from './connection';
import { FileLock, isBusy } from './file-lock';

/** The name of the error for a write that gave up waiting for another process. */
export const LOCKED = 'DatabaseLocked';

/** Short, because a checkpoint blocks writers while it waits for readers. */
const CHECKPOINT_WAIT_MS = 250;

const PRAGMAS = [
  'journal_mode = WAL',
  // A commit returns only once it is flushed to disk.
  'synchronous = FULL',
  // On macOS an ordinary flush stops at the drive's cache.
  'fullfsync = ON',
  'foreign_keys = ON',
  // Deleted rows are overwritten with zeros.
  'secure_delete = ON',
  // Every move reads its match's row, and the default cache of 2 MB holds only a few hundred.
  `cache_size = -${64 * 1024}`,
  `journal_size_limit = ${64 * 2 ** 20}`,
];

/**
 * The one connection that writes and checkpoints. Many writes share a transaction, each under a savepoint.
 *
 * Before 3.51.3, SQLite can lose a commit that one connection makes while another checkpoints ("the WAL-reset bug"), and
 * libsql has 3.45. So the server and the commands hold a lock of their own around every transaction and checkpoint.
 * SQLite's automatic checkpoints run inside COMMIT, and so under that lock too.
 */
export class Writer {
  private readonly connection: SqliteConnection;
  private readonly lock: FileLock;
  /** Stays true if an error, such as a full disk, makes SQLite roll the transaction back. */
  private hasBegun = false;

  constructor(path: string, lockPath: string) {
    this.connection = new SqliteConnection(path, PRAGMAS.map((pragma) => `PRAGMA ${pragma}`).join('; '));
    this.lock = new FileLock(lockPath, LOCK_WAIT_MS);
  }

  /** Begins the shared transaction if need be. */
  openSavepoint(): void {
    this.begin();
    this.exec('SAVEPOINT write');
  }

  closeSavepoint(shouldCommit: boolean): void {
    this.exec(shouldCommit ? 'RELEASE write' : 'ROLLBACK TO write; RELEASE write');
  }

  run(statement: Statement): StatementResult {
    this.checkTransaction();
    return this.connection.run(statement);
  }

  /** Adds these writes to the shared transaction, and commits it. Gives each guard's result, or why that write failed. */
  commit(writes: readonly GuardedWrite[]): Result<StatementResult, string>[] {
    try {
      if (this.hasBegun) this.checkTransaction();
      else this.begin();
      const results = writes.map((write) => this.attempt(write));
      this.connection.exec('COMMIT');
      return results;
    } finally {
      this.end();
    }
  }

  /** Rolls back whatever is not committed, and lets other processes write. */
  end(): void {
    this.hasBegun = false;
    try {
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
    } finally {
      this.lock.release();
    }
  }

  checkpoint(): boolean {
    try {
      this.lock.acquire();
      this.connection.exec(`PRAGMA busy_timeout = ${CHECKPOINT_WAIT_MS}`);
      const { rows } = this.connection.run({ sql: 'PRAGMA wal_checkpoint(TRUNCATE)', parameters: [] });
      const { log, checkpointed, busy } = rows[0] as Record<'log' | 'checkpointed' | 'busy', number>;
      return busy === 0 || (log >= 0 && checkpointed === log);
    } catch {
      return false;
    } finally {
      this.connection.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
      this.lock.release();
    }
  }

  /** Rebuilds the file, which leaves no trace of deleted rows in it. */
  vacuum(): void {
    this.lock.acquire();
    try {
      // The copy would otherwise be made in memory.
      this.connection.exec('PRAGMA temp_store = FILE; VACUUM');
    } finally {
      this.connection.exec('PRAGMA temp_store = DEFAULT');
      this.lock.release();
    }
  }

  private begin(): void {
    if (this.hasBegun) return;
    try {
      this.lock.acquire();
      this.connection.exec('BEGIN IMMEDIATE');
      this.hasBegun = true;
    } catch (error) {
      this.lock.release();
      throw isBusy(error) ? Object.assign(new Error(causeOf(error)), { name: LOCKED }) : error;
    }
  }

  private attempt({ guard, rest }: GuardedWrite): Result<StatementResult, string> {
    this.connection.exec('SAVEPOINT write');
    try {
      const result = this.connection.run(guard);
      if (result.count > 0) for (const statement of rest) this.connection.run(statement);
      this.connection.exec('RELEASE write');
      return ok(result);
    } catch (error) {
      if (!this.connection.inTransaction) throw error;
      this.closeSavepoint(false);
      return fail(causeOf(error));
    }
  }

  private exec(sql: string): void {
    this.checkTransaction();
    this.connection.exec(sql);
  }

  /** Outside a transaction, a statement would be committed by itself. */
  private checkTransaction(): void {
    if (!this.connection.inTransaction) throw new Error('the transaction was rolled back');
  }
}

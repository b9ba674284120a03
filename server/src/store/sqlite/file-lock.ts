import Database from 'libsql';

export const isBusy = (error: unknown): boolean =>
  error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';

/**
 * A lock between processes. Node cannot lock a file, so SQLite locks an empty one. The system holds that lock, and frees
 * it however the process ends.
 */
export class FileLock {
  private readonly database: Database.Database;

  constructor(path: string, waitMs: number) {
    this.database = new Database(path);
    this.database.exec(`PRAGMA busy_timeout = ${waitMs}`);
  }

  /** Throws an error that `isBusy` if the wait runs out. */
  acquire(): void {
    this.database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  }

  release(): void {
    if (this.database.inTransaction) this.database.exec('ROLLBACK');
  }
}

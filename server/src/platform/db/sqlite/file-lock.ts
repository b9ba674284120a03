import Database from 'libsql';

export const isBusy = (error: unknown): boolean =>
  error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';

/**
 * A lock between processes. Node cannot lock a file, so SQLite locks an empty one. The system holds that lock, and frees
 * it however the process ends.
 */
export class FileLock {
  private readonly database: Database.Database;
  private isSetUp = false;
  private isHeld = false;

  constructor(path: string, waitMs: number) {
    this.database = new Database(path);
    this.database.exec(`PRAGMA busy_timeout = ${waitMs}`);
  }

  /** Throws an error that `isBusy` if the wait runs out. */
  acquire(): void {
    // This spares a journal file. It can meet the lock too, so it is not in the constructor.
    if (!this.isSetUp) this.database.exec('PRAGMA journal_mode = MEMORY');
    this.isSetUp = true;
    this.database.exec('BEGIN IMMEDIATE');
    this.isHeld = true;
  }

  release(): void {
    if (this.isHeld) this.database.exec('ROLLBACK');
    this.isHeld = false;
  }
}

import Database from 'libsql';

export const isBusy = (error: unknown): boolean =>
  error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';

/** A lock between processes, freed however one ends. Node cannot lock a file, so SQLite locks an empty one. */
export class FileLock {
  private readonly database: Database.Database;
  private isSetUp = false;
  private isHeld = false;

  constructor(path: string, waitMs: number) {
    this.database = new Database(path);
    this.database.exec(`PRAGMA busy_timeout = ${waitMs}`);
  }

  /** On timeout, throws an error that `isBusy` recognises. */
  acquire(): void {
    // Avoids a journal file. The pragma can block on the lock too, so it is not in the constructor.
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

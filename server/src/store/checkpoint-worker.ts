// Copies SQLite's write-ahead log into the database, on a thread and a connection of its own. It never locks writers out.
import Database from 'libsql';
import workerpool from 'workerpool';

/** About 32 MB. */
const RESTART_AT_PAGES = 8000;
const FEW_PAGES = 400;
const MOST_PASSES = 10;

let connection: Database.Database | undefined;

/** Gives true if the log is long, and all but its newest few pages are copied. */
function checkpoint(path: string): boolean {
  const database = (connection ??= new Database(path));
  database.exec('PRAGMA synchronous = NORMAL');
  let copied = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { log, checkpointed } = database.prepare('PRAGMA wal_checkpoint(PASSIVE)').get() as Record<
      'log' | 'checkpointed',
      number
    >;
    // A long reader, such as a backup, holds the rest back.
    if (log < RESTART_AT_PAGES || checkpointed < log) return false;
    if (log - copied <= FEW_PAGES) return true;
    copied = log;
  }
  return false;
}

workerpool.worker({ checkpoint });

// Copies SQLite's write-ahead log into the database, on a thread and a connection of its own.
import Database from 'libsql';
import workerpool from 'workerpool';

/** About 32 MB. */
const RESTART_AT_PAGES = 8000;
const LOCK_WAIT_MS = 20;

let connection: Database.Database | undefined;

function checkpoint(path: string): void {
  const database = (connection ??= new Database(path));
  database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA synchronous = NORMAL`);
  const run = (mode: string): Record<'log' | 'checkpointed', number> =>
    database.prepare(`PRAGMA wal_checkpoint(${mode})`).get() as Record<'log' | 'checkpointed', number>;
  if (run('PASSIVE').log < RESTART_AT_PAGES) return;
  // The log starts again only once all of it is copied, which steady writes never allow. So writers are held back for
  // the last few pages, unless a long reader such as a backup would make that futile.
  const { log, checkpointed } = run('PASSIVE');
  if (checkpointed === log) run('RESTART');
}

workerpool.worker({ checkpoint });

import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { causeOf, OperatorError } from '../operator-error';

/** Long enough that of two servers that start together, one wins. */
const LOCK_WAIT_MS = 500;

/** A connection that was collected as garbage would give up its lock. */
const held = new Set<Database.Database>();

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'tabletop-tanks.sqlite');
}

/** Makes the folder if need be, and puts any failure of `open` in the operator's words. */
export function openInDataDir<Opened>(dataDir: string, open: () => Opened): Opened {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
    return open();
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot write to DATA_DIR (${dataDir}): ${causeOf(error)}.`);
  }
}

/**
 * Keeps other servers out until this process ends. Node cannot lock a file, so SQLite locks an empty one.
 * The system holds that lock, and frees it however the process ends.
 */
export function holdDataDir(dataDir: string): void {
  openInDataDir(dataDir, () => {
    const lock = new Database(`${databaseFile(dataDir)}-lock`);
    try {
      lock.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
    } catch (error) {
      if (!(error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY')) throw error;
      throw new OperatorError(
        `Another server is using DATA_DIR (${dataDir}). Stop it, or give this one another DATA_DIR.`,
      );
    }
    held.add(lock);
  });
}

import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { causeOf, OperatorError } from '../../operator-error';
import { FileLock, isBusy } from './file-lock';
import { SqliteFile } from './sqlite-file';

/** Long enough that of two servers that start together, one wins. */
const SERVER_LOCK_WAIT_MS = 500;
/** Appended to the database's file name. */
const SUFFIXES = { log: '-wal', index: '-shm', serverLock: '-lock', writeLock: '-write-lock' };

/** Keeps locks from being garbage-collected, which would release them. */
const held = new Set<FileLock>();

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'tabletop-tanks.sqlite');
}

/** SQLite would open a file that it cannot write, and fail only at the first write. */
function checkAccess(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    throw new OperatorError(`Cannot write to DATA_DIR (${dataDir}): ${causeOf(error)}.`);
  }
  const files = ['', ...Object.values(SUFFIXES)].map((suffix) => databaseFile(dataDir) + suffix);
  for (const file of files.filter(existsSync)) {
    try {
      accessSync(file, constants.R_OK | constants.W_OK);
    } catch {
      const user = process.getuid?.() ?? userInfo().username;
      throw new OperatorError(
        `Cannot write to ${file}. Run as its owner, or give it to this user: sudo chown -R ${user} "${dataDir}" && chmod -R u+rw "${dataDir}"`,
      );
    }
  }
}

/** Takes the server lock until this process ends. Gives false if a server holds it. */
export function tryHoldDataDir(dataDir: string): boolean {
  const lock = new FileLock(databaseFile(dataDir) + SUFFIXES.serverLock, SERVER_LOCK_WAIT_MS);
  try {
    lock.acquire();
  } catch (error) {
    if (isBusy(error)) return false;
    throw error;
  }
  held.add(lock);
  return true;
}

/** Makes the folder and the database if need be. */
export function openDataDir(dataDir: string, isServing: boolean): Promise<SqliteFile> {
  checkAccess(dataDir);
  if (isServing && !tryHoldDataDir(dataDir))
    throw new OperatorError(
      `Another server is using DATA_DIR (${dataDir}). Stop it, or give this one another DATA_DIR.`,
    );
  const path = databaseFile(dataDir);
  // The file holds seeds and chat, so only its owner may read it. SQLite gives the log the same mode.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  return SqliteFile.open(path, path + SUFFIXES.writeLock);
}

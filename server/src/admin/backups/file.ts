import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeBackup } from './format';
import type { Database } from '../../platform/db/database';

/** Writes to `partial` first, so that `path` only ever names a whole backup. Gives the number of matches. */
export async function saveBackup(
  db: Database,
  path: string,
  partial: string,
  lastMigration?: string,
): Promise<number> {
  try {
    const matches = await writeToDisk(db, partial, lastMigration);
    await rename(partial, path);
    // Windows and some network shares cannot flush a folder.
    await flushFolder(dirname(path)).catch(() => undefined);
    return matches;
  } finally {
    await rm(partial, { force: true });
  }
}

async function writeToDisk(db: Database, path: string, lastMigration?: string): Promise<number> {
  // A backup holds the dice's seeds, so only its owner may read it.
  const file = await open(path, 'w', 0o600);
  try {
    const matches = await writeBackup(db, (lines) => file.appendFile(lines), lastMigration);
    await file.sync();
    return matches;
  } finally {
    await file.close();
  }
}

/** Makes the rename survive a power cut, before any older backup is deleted. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

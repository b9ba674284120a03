import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Database } from '../../platform/db/database';
import { causeOf, OperatorError } from '../../platform/operator-error';
import type { Settings } from '../../platform/settings';
import { newPartialName, prepareBackupDir, upgradeBackupName } from './folder';
import { writeBackup } from './format';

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

/** Gives the hook that backs the database up before a migration, unless backups are off. */
export function backUpBeforeUpgrade({
  BACKUP_DIR: folder,
}: Settings): (db: Database, lastMigration: string) => Promise<void> {
  return async (db, lastMigration) => {
    if (!folder) return;
    await prepareBackupDir(folder);
    const path = join(folder, upgradeBackupName(Date.now(), lastMigration));
    try {
      await saveBackup(db, path, join(folder, newPartialName()), lastMigration);
    } catch (error) {
      throw new OperatorError(
        `Cannot back the database up to ${path} before upgrading it: ${causeOf(error)}. Nothing was changed. Make room, or set BACKUP_DIR to another folder or to off.`,
      );
    }
    console.error(`The database was backed up to ${path}, and is now being upgraded.`);
  };
}

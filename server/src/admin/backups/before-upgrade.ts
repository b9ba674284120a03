import { join } from 'node:path';
import { causeOf, OperatorError } from '../../platform/operator-error';
import type { Settings } from '../../platform/settings';
import { saveBackup } from './file';
import type { Database } from '../../platform/db/database';
import { newPartialName, prepareBackupDir, upgradeBackupName } from './folder';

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

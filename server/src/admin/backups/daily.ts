import { join } from 'node:path';
import type { Logger } from 'pino';
import { repeat } from '../../platform/repeat';
import type { Settings } from '../../platform/settings';
import { backupName, deleteAbandonedPartials, deleteOldBackups, hasBackup } from './folder';
import { runBackupProcess } from './run-process';

/** Checking the date often, unlike one long timer, survives a sleeping machine or a changed clock. */
const CHECK_EVERY_MS = 1000;
const RETRY_MS = 600_000;

/** Makes one backup each UTC day, unless backups are off. Returns a function that stops it. */
export function startDailyBackups(
  { BACKUP_DIR: folder, BACKUPS_KEPT }: Settings,
  log: Logger,
): () => Promise<void> {
  if (!folder) return () => Promise.resolve();
  const stopping = new AbortController();

  const backUp = async (name: string): Promise<void> => {
    await deleteAbandonedPartials(folder);
    // An earlier run or another node may have made it.
    if (await hasBackup(folder, name)) return;
    const matches = await runBackupProcess(folder, name, stopping.signal);
    await deleteOldBackups(folder, name, BACKUPS_KEPT).catch((error: unknown) =>
      log.error({ err: error }, 'An old backup could not be deleted'),
    );
    log.info({ file: join(folder, name), matches }, 'A backup was made');
  };

  let last = { name: '', retryAt: Infinity };
  const stopChecking = repeat(CHECK_EVERY_MS, async () => {
    const name = backupName(Date.now());
    if (name === last.name && performance.now() < last.retryAt) return;
    last = { name, retryAt: Infinity };
    await backUp(name).catch((error: unknown) => {
      if (stopping.signal.aborted) return;
      last.retryAt = performance.now() + RETRY_MS;
      log.error({ err: error, file: join(folder, name) }, 'A backup failed, and will be tried again');
    });
  });

  return () => {
    stopping.abort();
    return stopChecking();
  };
}

import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { repeat } from '../../platform/background';
import { bundledFile } from '../../platform/bundled-file';
import type { Settings } from '../../platform/settings';
import { backupName, deleteAbandonedPartials, deleteOldBackups, hasBackup, newPartialName } from './folder';

/** Checking the date often, unlike one long timer, survives a sleeping machine or a changed clock. */
const CHECK_EVERY_MS = 1000;
const RETRY_MS = 600_000;
/** A backup that hangs must not block the next day's. */
const LIMIT_MS = 6 * 3_600_000;

/** Writes a backup in a child process, and gives the number of matches. Waits for its exit even if aborted. */
async function runBackupProcess(folder: string, name: string, stop: AbortSignal): Promise<number> {
  stop.throwIfAborted();
  const partial = join(folder, newPartialName());
  const args = [bundledFile('backup-process.js'), join(folder, name), partial];
  try {
    return await new Promise((resolve, reject) => {
      const options = { timeout: LIMIT_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
      const child = execFile(process.execPath, args, options, (error, stdout, stderr) => {
        stop.removeEventListener('abort', kill);
        if (!error) resolve(Number(stdout));
        else reject(new Error(error.signal ? `it was ended by ${error.signal}` : stderr || error.message));
      });
      const kill = (): void => void child.kill('SIGKILL');
      stop.addEventListener('abort', kill);
    });
  } finally {
    // A killed process leaves its partial file behind.
    await rm(partial, { force: true });
  }
}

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

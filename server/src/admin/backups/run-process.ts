import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bundledFile } from '../../platform/bundled-file';
import { newPartialName } from './folder';

/** A backup that hangs must not block the next day's. */
const LIMIT_MS = 6 * 3_600_000;

/** Writes a backup in a child process, and gives the number of matches. Waits for its exit even if aborted. */
export async function runBackupProcess(folder: string, name: string, stop: AbortSignal): Promise<number> {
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

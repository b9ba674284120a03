// The files in BACKUP_DIR. Only files with these names are ever deleted.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, OperatorError } from '../../platform/operator-error';

const BACKUP_NAME = /^tabletop-tanks-daily-\d{4}-\d\d-\d\d\.backup$/;
const UPGRADE_NAME = /^tabletop-tanks-upgrade-\d{4}-\d\d-\d\d-from-\d+\.backup$/;
const PARTIAL_NAME = /^tabletop-tanks-daily-[\da-f]{16}\.partial$/;
/** A partial file that has not grown for this long was left by a server that died. */
const ABANDONED_MS = 3_600_000;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
const dayIn = (name: string): string => /\d{4}-\d\d-\d\d/.exec(name)?.[0] ?? '';

/** The name of the backup for the UTC day of `time`. Names sort by day. */
export function backupName(time: number): string {
  return `tabletop-tanks-daily-${dayOf(time)}.backup`;
}

export function upgradeBackupName(time: number, lastMigration: string): string {
  return `tabletop-tanks-upgrade-${dayOf(time)}-from-${lastMigration.slice(0, 3)}.backup`;
}

/** Different each time, so that nodes that share the folder never write to one file. */
export function newPartialName(): string {
  return `tabletop-tanks-daily-${randomBytes(8).toString('hex')}.partial`;
}

/** Writes and deletes an empty file. Gives its modification time, which shows the file system's clock. */
async function probe(folder: string): Promise<number> {
  const path = join(folder, newPartialName());
  await writeFile(path, '');
  const { mtimeMs } = await stat(path);
  await rm(path);
  return mtimeMs;
}

/** Creates the folder and tests a write, since a network share may refuse what its permissions allow. */
export async function prepareBackupDir(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await probe(folder);
  } catch (error) {
    throw new OperatorError(
      `Cannot write to BACKUP_DIR (${folder}): ${causeOf(error)}. Set it to another folder, or to off.`,
    );
  }
}

async function filesNamed(folder: string, pattern: RegExp): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isFile() && pattern.test(entry.name)).map(({ name }) => name);
}

export async function hasBackup(folder: string, name: string): Promise<boolean> {
  return (await filesNamed(folder, BACKUP_NAME)).includes(name);
}

/**
 * Keeps the last `kept` daily backups up to `newest`, and deletes older daily and upgrade backups.
 * Backups dated after `newest`, by a wrong clock, are left alone.
 */
export async function deleteOldBackups(folder: string, newest: string, kept: number): Promise<void> {
  const daily = (await filesNamed(folder, BACKUP_NAME)).filter((name) => name <= newest).sort();
  const oldestKept = daily.at(-kept);
  if (!oldestKept) return;
  for (const name of [...daily, ...(await filesNamed(folder, UPGRADE_NAME))])
    if (dayIn(name) < dayIn(oldestKept)) await rm(join(folder, name), { force: true });
}

export async function deleteAbandonedPartials(folder: string): Promise<void> {
  for (const name of await filesNamed(folder, PARTIAL_NAME)) {
    const path = join(folder, name);
    // Another node may have just renamed the file.
    const stats = await stat(path).catch(() => null);
    // A network share's clock may be far from this machine's.
    if (stats && (await probe(folder)) - stats.mtimeMs > ABANDONED_MS) await rm(path, { force: true });
  }
}

// The files in BACKUP_DIR. Only those with the names made here are ever deleted.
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

/** The name of the backup from before an upgrade, with the number of the database's last migration. */
export function upgradeBackupName(time: number, lastMigration: string): string {
  return `tabletop-tanks-upgrade-${dayOf(time)}-from-${lastMigration.slice(0, 3)}.backup`;
}

/** Different each time, so that nodes that share the folder never write to one file. */
export function newPartialName(): string {
  return `tabletop-tanks-daily-${randomBytes(8).toString('hex')}.partial`;
}

/** Writes an empty file and deletes it. Gives its time, which is by the folder's own clock. */
async function probe(folder: string): Promise<number> {
  const path = join(folder, newPartialName());
  await writeFile(path, '');
  const { mtimeMs } = await stat(path);
  await rm(path);
  return mtimeMs;
}

/** Makes the folder if need be, and tries a write: a network share may refuse what its permissions allow. */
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
 * Keeps the daily backup `newest` and those before it, `kept` in all. One from before an upgrade goes once that many are
 * of later days. Any dated after `newest`, by a clock that was wrong, are left alone.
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
    // Another node may have just finished with it.
    const stats = await stat(path).catch(() => null);
    // A network share's clock may be far from this machine's.
    if (stats && (await probe(folder)) - stats.mtimeMs > ABANDONED_MS) await rm(path, { force: true });
  }
}

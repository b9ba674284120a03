// The operator's database commands: backup, restore, and listing or deleting players, matches and clubs.
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { keysOf, playersAmong } from '@tabletop-tanks/shared/match/seats/keys';
import { CLUB_CODE_LENGTH, parseCode } from '@tabletop-tanks/shared/protocol/http';
import { backUpBeforeUpgrade, saveBackup } from '../admin/backups/file';
import { readBackup } from '../admin/backups/format';
import { createStores } from '../app/services';
import { openDatabase, type Database } from '../platform/db/database';
import { databaseFile } from '../platform/db/sqlite/data-dir';
import { causeOf, OperatorError } from '../platform/operator-error';
import { readSettings } from '../platform/settings';
import { finishDeletion } from '../player/leaving';

async function withDatabase(
  doing: string,
  { mustExist }: { mustExist: boolean },
  task: (db: Database) => Promise<string>,
): Promise<void> {
  const settings = readSettings(process.env);
  // Opening a missing database would create an empty one, and a backup of that would look like a real backup.
  if (mustExist && !settings.DATABASE_URL && !existsSync(databaseFile(settings.DATA_DIR)))
    throw new OperatorError(`There is no database in DATA_DIR (${settings.DATA_DIR}).`);
  const db = await openDatabase(settings, { beforeUpgrade: backUpBeforeUpgrade(settings) });
  try {
    console.log(await task(db));
  } catch (error) {
    throw error instanceof OperatorError ? error : new OperatorError(`Cannot ${doing}: ${causeOf(error)}.`);
  } finally {
    await db.close();
  }
}

export function backup(path: string): Promise<void> {
  return withDatabase(`write ${path}`, { mustExist: true }, async (db) => {
    if (resolve(path).startsWith(databaseFile(readSettings(process.env).DATA_DIR)))
      throw new OperatorError(`${path} is the database itself. Give the backup another name.`);
    return `Matches backed up to ${path}: ${await saveBackup(db, path, `${path}.partial`)}`;
  });
}

export function restore(path: string): Promise<void> {
  return withDatabase(`restore ${path}`, { mustExist: false }, async (db) => {
    const file = await open(path);
    try {
      return `Matches restored: ${await readBackup(db, () => file.readLines())}`;
    } finally {
      await file.close();
    }
  });
}

export function deleteByCode(input: string): Promise<void> {
  return withDatabase(`delete ${input}`, { mustExist: true }, async (db) => {
    const { store, clubs } = createStores(db);
    const clubCode = parseCode(input, CLUB_CODE_LENGTH);
    if (clubCode !== null) {
      const club = await clubs.idOf(clubCode);
      if (club === null) throw new OperatorError(`There is no club with the code ${input}.`);
      await db.erasing(() => clubs.delete(club));
      return `Deleted the club ${clubCode}.`;
    }
    const code = parseCode(input);
    if (code === null || !(await db.erasing(() => store.delete(code))))
      throw new OperatorError(`There is no match with the code ${input}.`);
    return `Deleted ${code}.`;
  });
}

export function listPlayers(input: string): Promise<void> {
  return withDatabase(`read ${input}`, { mustExist: true }, async (db) => {
    const record = await createStores(db).store.find(parseCode(input) ?? '');
    if (!record) throw new OperatorError(`There is no match with the code ${input}.`);
    const lines = [...record.seats, ...record.tenures].flatMap((seat) =>
      playersAmong(keysOf(seat)).map((id) => `${id}  ${seat.name}`),
    );
    return lines.length > 0 ? [...new Set(lines)].join('\n') : 'No player has had a seat in this match.';
  });
}

export function deletePlayerById(input: string): Promise<void> {
  return withDatabase(`delete ${input}`, { mustExist: true }, async (db) => {
    const { store, players } = createStores(db);
    const player = await players.find(input.trim().toUpperCase());
    if (!player || !(await players.startDeleting(player)))
      throw new OperatorError(`There is no player with the id ${input}.`);
    await finishDeletion({ db, players }, store, player.id);
    return `Deleted ${player.name}.`;
  });
}

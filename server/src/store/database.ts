import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { causeOf, OperatorError } from '../operator-error';
import { migrations } from './migrations';
import type { Tables } from './tables';

const FILE_NAME = 'tabletop-tanks.sqlite';

export async function openDatabase(dataDir: string): Promise<Kysely<Tables>> {
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: openFile(dataDir) }) });
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  const cause = causeOf(error).includes('previously executed migration')
    ? 'it was written by a newer version'
    : causeOf(error);
  throw new OperatorError(`Cannot use the database in DATA_DIR (${dataDir}): ${cause}.`);
}

function openFile(dataDir: string): Database.Database {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
    const database = new Database(join(dataDir, FILE_NAME));
    // With a write-ahead log, NORMAL survives a killed process at a third of the cost of FULL.
    database.exec(
      'PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
    );
    return database;
  } catch (error) {
    throw new OperatorError(`Cannot write to DATA_DIR (${dataDir}): ${causeOf(error)}.`);
  }
}

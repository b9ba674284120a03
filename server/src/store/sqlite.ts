import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type SqliteDatabase,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Database from 'libsql';
import { causeOf, OperatorError } from '../operator-error';

const CACHE_KB = 65_536;

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'tabletop-tanks.sqlite');
}

export function openSqlite(dataDir: string): Database.Database {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
    const database = new Database(databaseFile(dataDir));
    // With a write-ahead log, NORMAL survives a killed process at a third of the cost of FULL.
    // Waiting for a lock blocks every match, so it is brief.
    database.exec(
      'PRAGMA busy_timeout = 500; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
    );
    // Every move reads its match's row, and the default cache of 2 MB holds only a few hundred.
    database.exec(`PRAGMA cache_size = -${CACHE_KB}`);
    return database;
  } catch (error) {
    throw new OperatorError(`Cannot write to DATA_DIR (${dataDir}): ${causeOf(error)}.`);
  }
}

/**
 * libsql never resets a prepared statement that met a lock. From then on commits fail, and lone writes seem to
 * succeed but are not committed. So every write first takes the lock through `exec`, which leaves nothing behind.
 */
export function sqliteDialect(file: Database.Database): Dialect {
  const locked = <Value>(write: () => Value): Value =>
    file.inTransaction ? write() : file.transaction(write).immediate();

  const database: SqliteDatabase = {
    close: () => void file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      const statement: SqliteStatement = file.prepare(sql);
      if (/^\s*select/i.test(sql)) return statement;
      return {
        reader: statement.reader,
        all: (parameters) => locked(() => statement.all(parameters)),
        run: (parameters) => locked(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  };

  class LockingDriver extends SqliteDriver {
    override beginTransaction(
      _connection: DatabaseConnection,
      settings?: TransactionSettings,
    ): Promise<void> {
      file.exec(settings?.accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE');
      return Promise.resolve();
    }
  }

  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver({ database });
    }
  })({ database });
}

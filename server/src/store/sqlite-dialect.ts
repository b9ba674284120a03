import {
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  type SqliteDatabase,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import type { SqliteFile } from './sqlite-file';

/** Kysely says that SQLite cannot change its schema in a transaction. It can, and migrations are then all or nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Sends Kysely's writes and transactions through the file's own. */
export function sqliteDialect(file: SqliteFile): Dialect {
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
        all: (parameters) => file.write(() => statement.all(parameters)),
        run: (parameters) => file.write(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  };

  class FileDriver extends SqliteDriver {
    override beginTransaction(
      _connection: DatabaseConnection,
      settings?: TransactionSettings,
    ): Promise<void> {
      file.begin(settings?.accessMode === 'read only' ? 'read' : 'write');
      return Promise.resolve();
    }

    override commitTransaction(): Promise<void> {
      file.commit();
      return Promise.resolve();
    }

    override rollbackTransaction(): Promise<void> {
      file.rollBack();
      return Promise.resolve();
    }
  }

  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new FileDriver({ database });
    }

    override createAdapter(): DialectAdapter {
      return new TransactionalAdapter();
    }
  })({ database });
}

// Kysely on SQLite's threads. A lone SELECT goes to the reader, and all else to the writer.
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import type { SqliteFile, Transaction } from './sqlite-file';

/** Kysely says that SQLite cannot change its schema in a transaction. It can, and migrations are then all or nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely's idea of a connection. It holds no SQLite resource until it begins a transaction. */
class Session implements DatabaseConnection {
  private transaction: Transaction | undefined;

  constructor(private readonly file: SqliteFile) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, count } = await (this.transaction ?? this.file).run(query);
    return { rows: rows as Row[], numAffectedRows: BigInt(count) };
  }

  streamQuery(): never {
    throw new Error('Queries on SQLite are not streamed');
  }

  async begin({ accessMode }: TransactionSettings): Promise<void> {
    this.transaction = await (accessMode === 'read only' ? this.file.beginSnapshot() : this.file.begin());
  }

  async end(shouldCommit: boolean): Promise<void> {
    const { transaction } = this;
    this.transaction = undefined;
    await transaction?.end(shouldCommit);
  }
}

export function sqliteDialect(file: SqliteFile): Dialect {
  const driver: Driver = {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new Session(file)),
    releaseConnection: () => Promise.resolve(),
    beginTransaction: (session: Session, settings) => session.begin(settings),
    commitTransaction: (session: Session) => session.end(true),
    rollbackTransaction: (session: Session) => session.end(false),
    destroy: async () => {
      await file.close();
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

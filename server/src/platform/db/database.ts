import { Kysely, sql } from 'kysely';
import { finishingHalfDone } from '../migrations/half-migrated';
import { migrate } from '../migrations/migrate';
import { migrations } from '../migrations/migrations';
import { causeOf, OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { postgresDialect } from './postgres/dialect';
import { separateCommits } from './postgres/pool';
import type { DatabaseSchema, Db } from './schema';
import { openDataDir, tryHoldDataDir } from './sqlite/data-dir';
import { sqliteDialect } from './sqlite/dialect';
import type { Commit } from './statement';

/** Kysely, and what differs between the two databases. */
export type Database = Db & {
  readonly engine: 'sqlite' | 'postgres';
  /** For a write whose statements are all known beforehand. */
  readonly commit: Commit;
  /** Runs a task that deletes personal data, and makes sure that no copy remains in SQLite's files. */
  readonly erasing: <Value>(task: () => Promise<Value>) => Promise<Value>;
  /** Gives false if a reader or an error left some writes in SQLite's write-ahead log. */
  readonly close: () => Promise<boolean>;
};

interface Options {
  /** Only one process may serve a SQLite database. The operator's commands can open it meanwhile. */
  readonly isServing?: boolean;
  /** Runs after connecting to PostgreSQL and before migrating. Throw to cancel. */
  readonly onConnected?: (url: string) => Promise<void>;
  /** Runs before an existing SQLite database is migrated. Throw to cancel. */
  readonly beforeUpgrade?: (db: Database, lastMigration: string) => Promise<void>;
}

/** Migrates the database if need be. */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>,
  options: Options = {},
): Promise<Database> {
  try {
    return await (DATABASE_URL ? openPostgres(DATABASE_URL, options) : openSqlite(DATA_DIR, options));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot use the database ${DATABASE_URL ? 'at DATABASE_URL' : `in DATA_DIR (${DATA_DIR})`}: ${causeOf(error)}.`,
    );
  }
}

async function openSqlite(dataDir: string, { isServing = false, beforeUpgrade }: Options): Promise<Database> {
  const file = await openDataDir(dataDir, isServing);
  // A wipe blocks all writes, so it never runs while a server is taking requests.
  const wipe = async (): Promise<void> => {
    try {
      if ((await file.needsWipe()) && (isServing || tryHoldDataDir(dataDir))) await file.wipe();
    } catch (error) {
      console.error(
        `WARNING: deleted data could not be wiped from the database: ${causeOf(error)}. The next start tries again.`,
      );
    }
  };
  const db: Database = Object.assign(new Kysely<DatabaseSchema>({ dialect: sqliteDialect(file) }), {
    engine: 'sqlite' as const,
    commit: (async (write) => (await file.write(write)).count > 0) satisfies Commit,
    erasing: <Value>(task: () => Promise<Value>) => file.erasing(task),
    close: async () => {
      await file.checkpoint();
      await wipe();
      return file.close();
    },
  });
  try {
    await migrate(db, finishingHalfDone(migrations), (last) => beforeUpgrade?.(db, last));
    if (isServing) await wipe();
    return db;
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function openPostgres(url: string, { isServing = false, onConnected }: Options): Promise<Database> {
  const db = new Kysely<DatabaseSchema>({ dialect: postgresDialect(url, isServing) });
  await sql`select 1`.execute(db);
  await onConnected?.(url);
  await migrate(db, migrations);
  return Object.assign(db, {
    engine: 'postgres' as const,
    commit: separateCommits(db),
    erasing: <Value>(task: () => Promise<Value>) => task(),
    close: () => db.destroy().then(() => true),
  });
}

import { Kysely, sql } from 'kysely';
import { causeOf, OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { finishingHalfDone } from './half-migrated';
import { migrate } from './migrate';
import { migrations } from './migrations';
import { separateCommits } from './postgres';
import { postgresDialect } from './postgres-dialect';
import type { DatabaseSchema } from './schema';
import { openDataDir } from './sqlite/data-dir';
import { sqliteDialect } from './sqlite/dialect';
import type { SqliteFile } from './sqlite/sqlite-file';
import type { Commit } from './statement';

/** Kysely, and what differs between the two databases. */
export type Database = Kysely<DatabaseSchema> & {
  readonly engine: 'sqlite' | 'postgres';
  /** For a write whose statements are all known beforehand. */
  readonly commit: Commit;
  /**
   * Moves SQLite's write-ahead log into the database's file and empties it, so that no deleted row lingers there. Gives
   * false if a reader or a fault kept some of it back.
   */
  readonly checkpoint: () => Promise<boolean>;
};

interface Options {
  /** Only one process may serve a SQLite database. The operator's commands can open it meanwhile. */
  readonly isServing?: boolean;
  /** Runs before a SQLite database of an earlier version is migrated, and stops that by throwing. */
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
  const db: Database = Object.assign(new Kysely<DatabaseSchema>({ dialect: sqliteDialect(file) }), {
    engine: 'sqlite' as const,
    commit: (async (write) => (await file.write(write)).count > 0) satisfies Commit,
    checkpoint: () => file.checkpoint(),
  });
  try {
    await migrate(db, finishingHalfDone(migrations), (last) => beforeUpgrade?.(db, last));
    await wipeOnce(db, file);
    return db;
  } catch (error) {
    await file.close();
    throw error;
  }
}

/** Version 0.1.0 left deleted rows readable in the file. SQLite's `user_version` records that they have been wiped. */
async function wipeOnce(db: Database, file: SqliteFile): Promise<void> {
  const { rows } = await sql`select 1 from pragma_user_version where user_version = 0`.execute(db);
  if (rows.length === 0) return;
  await file.vacuum();
  await sql`pragma user_version = 1`.execute(db);
  await file.checkpoint();
}

async function openPostgres(url: string, { isServing = false }: Options): Promise<Database> {
  const db = new Kysely<DatabaseSchema>({ dialect: postgresDialect(url, isServing) });
  await migrate(db, migrations);
  return Object.assign(db, {
    engine: 'postgres' as const,
    commit: separateCommits(db),
    checkpoint: () => Promise.resolve(true),
  });
}

import { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { causeOf, OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { startCheckpoints } from './checkpoints';
import { databaseFile, holdDataDir, openInDataDir } from './data-dir';
import { groupCommits, rationShortcuts } from './group-commit';
import { finishingHalfDone } from './half-migrated';
import { migrate } from './migrate';
import { migrations } from './migrations';
import { separateCommits } from './postgres';
import { postgresDialect } from './postgres-dialect';
import type { DatabaseSchema } from './schema';
import { sqliteDialect } from './sqlite-dialect';
import { SqliteFile } from './sqlite-file';
import type { Commit, Shortcut } from './statement';

/** Kysely, and what differs between the two databases. */
export type Database = Kysely<DatabaseSchema> & {
  /** How a match's writes are committed. */
  readonly commit: Commit;
  /** Only on SQLite. Gives false if nothing was stored, and the write must go through `commit`. */
  readonly tryShortcut?: (shortcut: Shortcut) => boolean;
  /** For a process that is ending and cannot wait. Gives false if SQLite's one file does not hold everything. */
  readonly closeNow: () => boolean;
  /** Starts the work that a served database needs beside its queries. Returns a function that stops it. */
  readonly startUpkeep: (log: Logger) => () => Promise<void>;
};

/** Only one process may serve a SQLite database. The operator's commands can open it meanwhile. */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>,
  { isServing } = { isServing: false },
): Promise<Database> {
  const db = DATABASE_URL ? connectPostgres(DATABASE_URL, isServing) : connectSqlite(DATA_DIR, isServing);
  try {
    await migrate(db, DATABASE_URL ? migrations : finishingHalfDone(migrations));
    return db;
  } catch (error) {
    db.closeNow();
    throw new OperatorError(
      `Cannot use the database ${DATABASE_URL ? 'at DATABASE_URL' : `in DATA_DIR (${DATA_DIR})`}: ${causeOf(error)}.`,
    );
  }
}

function connectSqlite(dataDir: string, isServing: boolean): Database {
  if (isServing) holdDataDir(dataDir);
  const file = openInDataDir(dataDir, () => new SqliteFile(databaseFile(dataDir)));
  const db = new Kysely<DatabaseSchema>({ dialect: sqliteDialect(file) });
  return Object.assign(db, {
    commit: groupCommits(file),
    tryShortcut: rationShortcuts(file),
    closeNow: () => file.close(),
    startUpkeep: (log: Logger) => startCheckpoints(file, log),
  });
}

function connectPostgres(url: string, isServing: boolean): Database {
  const db = new Kysely<DatabaseSchema>({ dialect: postgresDialect(url, isServing) });
  return Object.assign(db, {
    commit: separateCommits(db),
    closeNow: () => true,
    startUpkeep: () => () => Promise.resolve(),
  });
}

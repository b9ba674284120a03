import { CompiledQuery, Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Settings } from '../settings';
import { causeOf, OperatorError } from '../operator-error';
import { groupCommits } from './group-commit';
import { migrations } from './migrations';
import { openSqlite, sqliteDialect } from './sqlite';
import type { Commit, Statement } from './statement';
import type { Tables } from './tables';

const WAIT_MS = 3000;

/** Kysely, and the way in which this database commits a match's writes. */
export type Database = Kysely<Tables> & { readonly commit: Commit };

export async function openDatabase({
  DATABASE_URL,
  DATA_DIR,
}: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>): Promise<Database> {
  const db = DATABASE_URL ? connectPostgres(DATABASE_URL) : connectSqlite(DATA_DIR);
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
  // Migrations run under a lock, but two new nodes can collide in making the table that holds it.
  let { error } = await migrator.migrateToLatest();
  if (error) ({ error } = await migrator.migrateToLatest());
  if (!error) return db;
  const cause = causeOf(error).includes('previously executed migration')
    ? 'it was written by a newer version'
    : causeOf(error);
  throw new OperatorError(
    `Cannot use the database ${DATABASE_URL ? 'at DATABASE_URL' : `in DATA_DIR (${DATA_DIR})`}: ${cause}.`,
  );
}

function connectSqlite(dataDir: string): Database {
  const file = openSqlite(dataDir);
  return Object.assign(new Kysely<Tables>({ dialect: sqliteDialect(file) }), { commit: groupCommits(file) });
}

function connectPostgres(url: string): Database {
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(url) }) });
  const commit: Commit = ({ guard, rest }) =>
    db.transaction().execute(async (transaction) => {
      const run = ({ sql, parameters }: Statement) =>
        transaction.executeQuery(CompiledQuery.raw(sql, [...parameters]));
      if (!(await run(guard)).numAffectedRows) return false;
      for (const statement of rest) await run(statement);
      return true;
    });
  return Object.assign(db, { commit });
}

function openPool(connectionString: string): pg.Pool {
  // Every bigint here is a time or a count, which a number holds.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: WAIT_MS,
    lock_timeout: WAIT_MS,
    query_timeout: 5 * WAIT_MS,
  });
  // A lost connection also fails its query, and is handled there. Unheard, the event would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

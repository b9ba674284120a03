import { Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Settings } from '../settings';
import { causeOf, OperatorError } from '../operator-error';
import { migrations } from './migrations';
import { sqliteDialect } from './sqlite';
import type { Tables } from './tables';

const WAIT_MS = 3000;

export async function openDatabase({
  DATABASE_URL,
  DATA_DIR,
}: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>): Promise<Kysely<Tables>> {
  const dialect = DATABASE_URL
    ? new PostgresDialect({ pool: openPool(DATABASE_URL) })
    : sqliteDialect(DATA_DIR);
  const db = new Kysely<Tables>({ dialect });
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

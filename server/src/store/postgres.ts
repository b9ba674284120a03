import { CompiledQuery, type Kysely, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { DatabaseSchema } from './schema';
import type { Commit, Statement } from './statement';

const WAIT_MS = 3000;
/** A silent connection is gone within the sum of these two: it may be taken just before it would have idled out. */
const IDLE_MS = 10_000;
const ANSWER_MS = 15_000;

/** `isServing` is false for the operator's commands, whose transactions may wait on a slow file. */
export function openPool(connectionString: string, isServing: boolean): PostgresPool {
  // Every bigint here is a time or a count, which a number holds.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: WAIT_MS,
    lock_timeout: WAIT_MS,
    idleTimeoutMillis: IDLE_MS,
    query_timeout: ANSWER_MS,
    // PostgreSQL may never hear that we gave a connection up, and would keep its match locked.
    ...(isServing && { idle_in_transaction_session_timeout: ANSWER_MS }),
  });
  // A lost connection also fails its query, and is handled there. Unheard, the event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return { connect: async () => untilFirstFailure(await pool.connect()), end: () => pool.end() };
}

/**
 * A query that timed out may still run. If it was BEGIN, every later write on that connection would seem to succeed
 * and never be committed. So after any failure a connection takes no more queries and is closed, which rolls back.
 */
function untilFirstFailure(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  const query = async (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
    if (failure) throw failure;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      failure = error instanceof Error ? error : new Error(String(error));
      throw failure;
    }
  };
  // Kysely's type also has a form for cursors, which nothing here uses.
  return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
}

/** Commits each write in a transaction of its own. */
export function separateCommits(db: Kysely<DatabaseSchema>): Commit {
  return ({ guard, rest }) =>
    db.transaction().execute(async (transaction) => {
      const run = ({ sql, parameters }: Statement) =>
        transaction.executeQuery(CompiledQuery.raw(sql, [...parameters]));
      if (!(await run(guard)).numAffectedRows) return false;
      for (const statement of rest) await run(statement);
      return true;
    });
}

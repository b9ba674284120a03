import { CompiledQuery, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { causeOf } from '../../operator-error';
import type { Db } from '../schema';
import type { Commit, Statement } from '../statement';
import { timeoutsArrive, withLocalTimeouts, type Query, type Timeouts } from './timeouts';
import { negotiateTls } from './url';

export const WAIT_MS = 3000;
/** A dead connection is dropped within the sum of these two: it may be used just before it would idle out. */
const IDLE_MS = 10_000;
export const ANSWER_MS = 15_000;

/** `isServing` is false for the operator's commands, whose transactions may wait on a slow file. */
export async function openPool(givenUrl: string, isServing: boolean): Promise<PostgresPool> {
  // Every bigint here is a time or a count, which fits in a number.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const timeouts: Timeouts = {
    lock_timeout: WAIT_MS,
    // PostgreSQL may not notice a connection that we abandoned, and would keep its rows locked.
    ...(isServing && { idle_in_transaction_session_timeout: ANSWER_MS }),
  };
  const url = await negotiateTls(givenUrl, WAIT_MS);
  const direct = newPool(url, timeouts);
  if (await timeoutsArrive(direct).catch(explainCertificate)) return forKysely(direct, (query) => query);
  await direct.end();
  return forKysely(newPool(url, {}), (query) => withLocalTimeouts(query, timeouts));
}

function newPool(url: string, timeouts: Timeouts): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: WAIT_MS,
    idleTimeoutMillis: IDLE_MS,
    query_timeout: ANSWER_MS,
    ...timeouts,
  });
  // A lost connection also fails its query, and is handled there. An unhandled event would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function explainCertificate(error: unknown): never {
  if (!/self.signed|unable to (verify|get)/.test(causeOf(error))) throw error;
  throw new Error(
    `its certificate is not trusted (${causeOf(error)}). Name its authority with sslrootcert=FILE`,
  );
}

function forKysely(pool: pg.Pool, adapt: (query: Query) => Query): PostgresPool {
  const connect = async (): Promise<PostgresPoolClient> => {
    const { query, release } = untilFirstFailure(await pool.connect());
    // Kysely's type also has a form for cursors, which nothing here uses.
    return { query: adapt(query), release } as unknown as PostgresPoolClient;
  };
  return { connect, end: () => pool.end() };
}

/**
 * A query that timed out may still run. If it was BEGIN, every later write on that connection would seem to succeed
 * and never be committed. So after any failure a connection takes no more queries and is closed, which rolls back.
 */
function untilFirstFailure(client: pg.PoolClient): { query: Query; release: () => void } {
  let failure: Error | undefined;
  const query: Query = async (sql, parameters) => {
    if (failure) throw failure;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      failure = error instanceof Error ? error : new Error(String(error));
      throw failure;
    }
  };
  return { query, release: () => client.release(failure) };
}

/** Commits each write in a transaction of its own. */
export function separateCommits(db: Db): Commit {
  return ({ guard, rest }) =>
    db.transaction().execute(async (transaction) => {
      const run = ({ sql, parameters }: Statement) =>
        transaction.executeQuery(CompiledQuery.raw(sql, [...parameters]));
      if (!(await run(guard)).numAffectedRows) return false;
      for (const statement of rest) await run(statement);
      return true;
    });
}

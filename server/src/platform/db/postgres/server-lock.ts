import pg from 'pg';
import type { Logger } from 'pino';
import { repeat } from '../../background';
import { OperatorError } from '../../operator-error';
import { ANSWER_MS, WAIT_MS } from './pool';
import { negotiateTls } from './url';

const SERVER_LOCK = 7_461_626_175;
const KEEP_ALIVE_MS = 2000;
const LOCK_NOT_AVAILABLE = '55P03';

/**
 * Holds the lock in an open transaction, because a pooler would leave a session lock on a shared connection.
 * PostgreSQL ends the transaction when it goes idle, so a dead machine soon loses the lock.
 */
async function takeLock(url: string, isCluster: boolean): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: await negotiateTls(url, WAIT_MS),
    connectionTimeoutMillis: WAIT_MS,
    query_timeout: ANSWER_MS,
  });
  // A lost connection also fails the next query.
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`begin isolation level read committed; set local lock_timeout = ${WAIT_MS};
      set local idle_in_transaction_session_timeout = ${ANSWER_MS};
      select pg_advisory_xact_lock${isCluster ? '_shared' : ''}(${SERVER_LOCK})`);
    return client;
  } catch (error) {
    void client.end();
    if (!(error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE)) throw error;
    throw new OperatorError(
      'Another server is using the database at DATABASE_URL. Stop it, or give every server the same REDIS_URL to make a cluster.',
    );
  }
}

/**
 * Keeps a second server off a PostgreSQL database until this process ends, unless both are nodes of a cluster. After an
 * outage it takes the lock again, and calls `onLost` if another server has it by then.
 */
export async function holdServerLock(
  url: string,
  isCluster: boolean,
  log: Logger,
  onLost: (error: OperatorError) => void,
): Promise<void> {
  let client: pg.Client | undefined = await takeLock(url, isCluster);
  repeat(KEEP_ALIVE_MS, async () => {
    try {
      client ??= await takeLock(url, isCluster);
      await client.query('select');
    } catch (error) {
      void client?.end();
      client = undefined;
      if (error instanceof OperatorError) onLost(error);
      else log.debug({ err: error }, 'The lock on the database was lost, and will be taken again');
    }
  });
}

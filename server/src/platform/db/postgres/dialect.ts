import { once } from 'es-toolkit';
import {
  PostgresAdapter,
  PostgresDialect,
  sql,
  type Dialect,
  type DialectAdapter,
  type Kysely,
} from 'kysely';
import { openPool, WAIT_MS } from './pool';

/** The same id as Kysely's own lock, so that a node of an older version waits for this one. */
const MIGRATION_LOCK = 3853314791062309107n;

/**
 * Kysely's migration lock is session-wide, so behind a pooler it would stay on a shared connection. This takes a
 * transaction lock by beginning early: Kysely's BEGIN then does nothing, and its COMMIT or ROLLBACK unlocks.
 */
class TransactionLockAdapter extends PostgresAdapter {
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    for (const statement of [
      'begin',
      // Another node's migrations may outlast the usual lock timeout.
      'set local lock_timeout = 0',
      `select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
      `set local lock_timeout = ${WAIT_MS}`,
    ])
      await sql.raw(statement).execute(db);
  }

  override releaseMigrationLock(): Promise<void> {
    return Promise.resolve();
  }
}

export function postgresDialect(url: string, isServing: boolean): Dialect {
  return new (class extends PostgresDialect {
    override createAdapter(): DialectAdapter {
      return new TransactionLockAdapter();
    }
  })({ pool: once(() => openPool(url, isServing)) });
}

// A request finds its player first and writes later. These keep a merge, a deletion or a sign-out from coming between.
import type { Kysely } from 'kysely';
import type { Database } from '../../platform/db/database';
import type { DatabaseSchema } from '../../platform/db/schema';

export type Transaction = Kysely<DatabaseSchema>;

/** Which device asked, and whose it was then. */
export interface DeviceOwner {
  readonly id: string;
  readonly device: string;
}

/** The device has been signed out, or has gone to another player, since its request arrived. Nothing was stored. */
export class PlayerChangedError extends Error {}

/**
 * Runs a transaction that has these players to itself. On PostgreSQL that also holds back any new row that refers to one
 * of them, which a merge would otherwise miss. On SQLite a transaction is the only writer anyway.
 */
export function withPlayersLocked<Value>(
  db: Database,
  players: readonly string[],
  task: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    if (db.engine === 'postgres')
      await transaction
        .selectFrom('players')
        .select('id')
        .where('id', 'in', players)
        .orderBy('id')
        .forUpdate()
        .execute();
    return task(transaction);
  });
}

export async function checkOwner(transaction: Transaction, { id, device }: DeviceOwner): Promise<void> {
  const row = await transaction
    .selectFrom('devices')
    .select('player')
    .where('id', '=', device)
    .executeTakeFirst();
  if (row?.player !== id) throw new PlayerChangedError();
}

/** Runs a transaction for a device, if it still belongs to the same player. */
export function writeAs<Value>(
  db: Database,
  owner: DeviceOwner,
  task: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return withPlayersLocked(db, [owner.id], async (transaction) => {
    await checkOwner(transaction, owner);
    return task(transaction);
  });
}

// A request looks its player up first and writes later. These locks keep a merge, deletion or sign-out from between.
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import type { Database } from '../../platform/db/database';
import type { Db } from '../../platform/db/schema';
import { RefusalError } from '../../platform/http/errors';

/** The device that made a request, and its player at that time. */
export interface DeviceOwner {
  readonly id: string;
  readonly device: string;
}

/** What must happen to a player's club memberships, in the transaction that renames, deletes or merges the player. */
export interface Memberships {
  markDue(db: Db, player: string): Promise<void>;
  leaveAll(db: Db, player: string): Promise<void>;
  merge(db: Db, from: string, into: string): Promise<void>;
}

/**
 * Runs a transaction with these players' rows locked. On PostgreSQL the lock also delays any new row that refers
 * to them, which a merge would otherwise miss. SQLite has only one writer, so it needs no lock.
 */
export function withPlayersLocked<Value>(
  db: Database,
  players: readonly string[],
  task: (transaction: Db) => Promise<Value>,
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

export async function checkOwner(transaction: Db, { id, device }: DeviceOwner): Promise<void> {
  const row = await transaction
    .selectFrom('devices')
    .select('player')
    .where('id', '=', device)
    .executeTakeFirst();
  if (row?.player !== id) throw new RefusalError(409, phrase('player-changed'));
}

/** Runs a transaction for a device, if it still belongs to the same player. */
export function writeAs<Value>(
  db: Database,
  owner: DeviceOwner,
  task: (transaction: Db) => Promise<Value>,
): Promise<Value> {
  return withPlayersLocked(db, [owner.id], async (transaction) => {
    await checkOwner(transaction, owner);
    return task(transaction);
  });
}

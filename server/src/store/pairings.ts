import type { PlayerName } from '@tabletop-tanks/shared';
import type { Expression, ExpressionBuilder, Kysely, SqlBool } from 'kysely';
import { mergePlayers } from './merge';
import { insertDevice, reviseDevices, type Caller, type NewDevice } from './players';
import type { DatabaseSchema } from './schema';

const isValid =
  (codeHash: string) =>
  (is: ExpressionBuilder<DatabaseSchema, 'pairings'>): Expression<SqlBool> =>
    is.and([is('code_hash', '=', codeHash), is('expires_at', 'is', null).or('expires_at', '>', Date.now())]);

/** It takes the place of the longest unused once there are `mostDevices`, so that lost ones lock nobody out. */
async function addDevice(
  db: Kysely<DatabaseSchema>,
  player: string,
  device: NewDevice,
  mostDevices: number,
): Promise<void> {
  const latest = db
    .selectFrom('devices')
    .select('id')
    .where('player', '=', player)
    .orderBy('seen_at', 'desc')
    .limit(mostDevices - 1);
  await db.deleteFrom('devices').where('player', '=', player).where('id', 'not in', latest).execute();
  await insertDevice(db, player, device);
}

/** The codes that add a device to a player: short ones that work once, and recovery links. */
export class PairingStore {
  constructor(private readonly db: Kysely<DatabaseSchema>) {}

  /** Keeps only the player's newest few. */
  async addCode(player: string, codeHash: string, expiresAt: number, kept: number): Promise<void> {
    const newest = this.db
      .selectFrom('pairings')
      .select('code_hash')
      .where('player', '=', player)
      .where('expires_at', '>', Date.now())
      .orderBy('expires_at', 'desc')
      .limit(kept - 1);
    await this.db
      .deleteFrom('pairings')
      .where('player', '=', player)
      .where('expires_at', 'is not', null)
      .where('code_hash', 'not in', newest)
      .execute();
    await this.db
      .insertInto('pairings')
      .values({ code_hash: codeHash, player, expires_at: expiresAt })
      .execute();
  }

  replaceRecovery(player: string, codeHash: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await db.deleteFrom('pairings').where('player', '=', player).where('expires_at', 'is', null).execute();
      await db.insertInto('pairings').values({ code_hash: codeHash, player, expires_at: null }).execute();
    });
  }

  async hasRecovery(player: string): Promise<boolean> {
    const row = await this.db
      .selectFrom('pairings')
      .select('player')
      .where('player', '=', player)
      .where('expires_at', 'is', null)
      .executeTakeFirst();
    return row !== undefined;
  }

  async ownerOf(codeHash: string): Promise<PlayerName | null> {
    const owner = this.db.selectFrom('pairings').select('player').where(isValid(codeHash));
    return (
      (await this.db
        .selectFrom('players')
        .select(['id', 'name'])
        .where('id', 'in', owner)
        .executeTakeFirst()) ?? null
    );
  }

  /** Adds a new device to the code's player, or merges a caller's player into it. Gives its id, or null if the code is no good. */
  redeem(codeHash: string, comer: NewDevice | Caller, mostDevices: number): Promise<string | null> {
    return this.db.transaction().execute(async (db) => {
      // A write, so that of two who bring one code at once, the second waits and finds it gone.
      const pairing = await db
        .deleteFrom('pairings')
        .where(isValid(codeHash))
        .returningAll()
        .executeTakeFirst();
      if (!pairing) return null;
      const { player } = pairing;
      if (pairing.expires_at === null) await db.insertInto('pairings').values(pairing).execute();
      if (!('aliases' in comer)) await addDevice(db, player, comer, mostDevices);
      else if (comer.id !== player) await mergePlayers(db, comer.id, player);
      await reviseDevices(db);
      return player;
    });
  }
}

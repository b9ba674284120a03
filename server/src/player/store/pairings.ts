import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Database } from '../../platform/db/database';
import { reviseDevices } from '../../platform/db/devices';
import type { DatabaseSchema, Db } from '../../platform/db/schema';
import { attachDevices, readDevices } from './device-tree';
import { mergePlayers, sizeOfMerge, type MergeSize } from './merge';
import { checkOwner, withPlayersLocked, writeAs, type DeviceOwner, type Memberships } from './player-lock';
import { insertDevice, type NewDevice } from './players';
import { removeDevices } from './sign-outs';

interface Redemption {
  readonly codeHash: string;
  /** The code's owner when it was looked up. */
  readonly player: string;
  /** A new device, or an existing one whose player is to be merged into the code's owner. */
  readonly device: NewDevice | DeviceOwner;
  /** The matches whose rooms the caller will tell of a merge. Any other room that is affected loses its lease. */
  readonly loadedHere: readonly string[];
  readonly mostDevices: number;
  readonly checkMerge: (size: MergeSize, isRecovery: boolean) => Refusal | null;
}

const isValid =
  (codeHash: string) =>
  (is: ExpressionBuilder<DatabaseSchema, 'pairings'>): Expression<SqlBool> =>
    is.and([is('code_hash', '=', codeHash), is('expires_at', 'is', null).or('expires_at', '>', Date.now())]);

/** Signs out the least recently used devices to make room for the newest, so that lost devices lock nobody out. */
async function limitDevices(db: Db, player: string, newest: string, mostDevices: number): Promise<void> {
  const others = (await readDevices(db, player)).filter(({ id }) => id !== newest);
  await removeDevices(db, player, others.slice(mostDevices - 1), 'replaced');
}

/** The codes that add a device to a player: pairing codes, which work once, and recovery links. */
export class PairingCodeStore {
  constructor(
    private readonly db: Database,
    private readonly memberships: Memberships,
  ) {}

  /** Keeps only the player's newest `kept` codes. */
  addCode(owner: DeviceOwner, codeHash: string, expiresAt: number, kept: number): Promise<void> {
    const { id: player, device } = owner;
    return writeAs(this.db, owner, async (db) => {
      const newest = db
        .selectFrom('pairings')
        .select('code_hash')
        .where('player', '=', player)
        .where('expires_at', '>', Date.now())
        .orderBy('expires_at', 'desc')
        .limit(kept - 1);
      await db
        .deleteFrom('pairings')
        .where('player', '=', player)
        .where('expires_at', 'is not', null)
        .where('code_hash', 'not in', newest)
        .execute();
      await db
        .insertInto('pairings')
        .values({ code_hash: codeHash, player, device, expires_at: expiresAt })
        .execute();
    });
  }

  replaceRecovery(owner: DeviceOwner, codeHash: string): Promise<void> {
    const { id: player, device } = owner;
    return writeAs(this.db, owner, async (db) => {
      await db.deleteFrom('pairings').where('player', '=', player).where('expires_at', 'is', null).execute();
      await db
        .insertInto('pairings')
        .values({ code_hash: codeHash, player, device, expires_at: null })
        .execute();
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

  /** A refusal changes nothing, and leaves the code valid. */
  redeem(redemption: Redemption): Promise<Result<null, Refusal>> {
    const { codeHash, player, device: joiner, loadedHere, mostDevices, checkMerge } = redemption;
    const hasPlayer = 'device' in joiner;
    return withPlayersLocked(this.db, hasPlayer ? [player, joiner.id] : [player], async (db) => {
      const pairing = await db.selectFrom('pairings').selectAll().where(isValid(codeHash)).executeTakeFirst();
      if (pairing?.player !== player) return refuse(pairing ? 'player-changed' : 'no-such-pairing');
      const isRecovery = pairing.expires_at === null;
      if (hasPlayer) await checkOwner(db, joiner);
      else await insertDevice(db, player, joiner, pairing.device);
      if (hasPlayer && joiner.id !== player) {
        const refusal = checkMerge(await sizeOfMerge(db, joiner.id, player), isRecovery);
        if (refusal) return fail(refusal);
        if (pairing.device !== null) await attachDevices(db, joiner.id, pairing.device);
        await this.memberships.merge(db, joiner.id, player);
        await mergePlayers(db, joiner.id, player, loadedHere);
      }
      const device = hasPlayer ? joiner.device : joiner.id;
      if (isRecovery)
        await db.updateTable('devices').set({ recovery_hash: codeHash }).where('id', '=', device).execute();
      else await db.deleteFrom('pairings').where('code_hash', '=', codeHash).execute();
      await limitDevices(db, player, device, mostDevices);
      await reviseDevices(db);
      return ok(null);
    });
  }
}

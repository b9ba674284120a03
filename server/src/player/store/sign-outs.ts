import type { SignOutReason } from '@tabletop-tanks/shared/player/views';
import type { Database } from '../../platform/db/database';
import { reviseDevices } from '../../platform/db/devices';
import type { DatabaseSchema, Db, SignOutRow } from '../../platform/db/schema';
import { bypassDevices, readDevices, signedOutWith, type DeviceRow } from './device-tree';
import { writeAs, type DeviceOwner } from './player-lock';

/** Whether the device made or used a pairing code or recovery link. If the maker is unknown, any device may have. */
export function holdsPairing(device: DeviceRow, pairing: DatabaseSchema['pairings']): boolean {
  return [device.id, null].includes(pairing.device) || pairing.code_hash === device.recovery_hash;
}

/**
 * Deletes devices of a locked player, with their alerts, pairing codes and televisions. A recovery link is deleted
 * only for a remote sign-out. The caller must end with `reviseDevices`.
 */
export async function removeDevices(
  db: Db,
  player: string,
  devices: readonly DeviceRow[],
  reason: SignOutReason,
): Promise<void> {
  if (devices.length === 0) return;
  const ids = devices.map(({ id }) => id);
  const pairings = await db.selectFrom('pairings').selectAll().where('player', '=', player).execute();
  const ended = pairings
    .filter(({ expires_at }) => expires_at !== null || reason === 'remote')
    .filter((pairing) => devices.some((device) => holdsPairing(device, pairing)))
    .map(({ code_hash }) => code_hash);
  if (ended.length > 0) await db.deleteFrom('pairings').where('code_hash', 'in', ended).execute();
  await db
    .deleteFrom('screens')
    .where('player', '=', player)
    .where((is) => is('device', 'in', ids).or('device', 'is', null))
    .execute();
  await db.deleteFrom('alerts').where('device', 'in', ids).execute();
  await db.deleteFrom('devices').where('id', 'in', ids).execute();
  await bypassDevices(db, player, devices);
  // `player` marks that the matches are still to be updated. A deletion updates them itself.
  const rest = { reason, player: reason === 'deleted' ? null : player, at: Date.now() };
  await db
    .insertInto('sign_outs')
    .values(devices.map(({ id, token_hash }) => ({ token_hash, device: id, ...rest })))
    .execute();
}

export class SignOutStore {
  constructor(private readonly db: Database) {}

  /** Signing out another device also signs out its descendants. Returns false if the player has no such device. */
  add(owner: DeviceOwner, device: string): Promise<boolean> {
    return writeAs(this.db, owner, async (db) => {
      const devices = await readDevices(db, owner.id);
      const row = devices.find(({ id }) => id === device);
      if (!row) return false;
      const rows = [row, ...signedOutWith(devices, device, owner.device)];
      await removeDevices(db, owner.id, rows, device === owner.device ? 'self' : 'remote');
      await reviseDevices(db);
      return true;
    });
  }

  async reasonFor(tokenHash: string): Promise<SignOutReason | null> {
    const row = await this.db
      .selectFrom('sign_outs')
      .select('reason')
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
    return row?.reason ?? null;
  }

  /** The sign-outs whose tokens have yet to be revoked in matches, for one player or for all. */
  unfinished(
    player?: string,
  ): Promise<(Pick<SignOutRow, 'token_hash' | 'device' | 'reason'> & { player: string })[]> {
    return this.db
      .selectFrom('sign_outs')
      .select(['token_hash', 'device', 'reason', 'player'])
      .where('player', 'is not', null)
      .$narrowType<{ player: string }>()
      .$if(player !== undefined, (query) => query.where('player', '=', player ?? ''))
      .execute();
  }

  async finish(tokenHash: string): Promise<void> {
    await this.db
      .updateTable('sign_outs')
      .set({ player: null })
      .where('token_hash', '=', tokenHash)
      .execute();
  }

  async keepNewest(count: number): Promise<void> {
    const first = await this.db
      .selectFrom('sign_outs')
      .select('at')
      .orderBy('at', 'desc')
      .limit(1)
      .offset(count)
      .executeTakeFirst();
    if (first)
      await this.db.deleteFrom('sign_outs').where('at', '<=', first.at).where('player', 'is', null).execute();
  }
}

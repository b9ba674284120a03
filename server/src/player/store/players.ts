import type { Device } from '@tabletop-tanks/shared/player/views';
import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import { FORMER_PLAYER } from '@tabletop-tanks/shared/text/names';
import type { SelectQueryBuilder } from 'kysely';
import { flag } from '../../platform/db/columns';
import type { Database } from '../../platform/db/database';
import { reviseDevices, type SignedInPlayer } from '../../platform/db/devices';
import type { DatabaseSchema, Db } from '../../platform/db/schema';
import { readDevices, signedOutWith } from './device-tree';
import { checkOwner, withPlayersLocked, writeAs, type DeviceOwner, type Memberships } from './player-lock';
import { holdsPairing, removeDevices } from './sign-outs';

export interface NewDevice {
  readonly id: string;
  readonly tokenHash: string;
  readonly label: string;
}

export async function insertDevice(
  db: Db,
  player: string,
  { id, tokenHash, label }: NewDevice,
  pairedBy: string | null,
): Promise<void> {
  const now = Date.now();
  await db
    .insertInto('devices')
    .values({ id, player, token_hash: tokenHash, label, seen_at: now, added_at: now, paired_by: pairedBy })
    .execute();
}

/** The codes of the matches that a player has a part in, has challenged someone to, or has chatted in. */
export function selectMatchesOf(
  db: Db,
  player: string,
): SelectQueryBuilder<DatabaseSchema, 'inbox', { code: string }> {
  const chats = db
    .selectFrom('aliases')
    .innerJoin('chat', 'chat.player', 'aliases.id')
    .select('code')
    .where('aliases.player', '=', player);
  const challenges = db.selectFrom('inbox').select('code').where('challenger', '=', player);
  return db.selectFrom('inbox').select('code').where('player', '=', player).union(chats).union(challenges);
}

export class PlayerStore {
  constructor(
    private readonly db: Database,
    private readonly memberships: Memberships,
  ) {}

  create({ id, name }: PlayerName, device: NewDevice, serviceTime: number): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await db
        .insertInto('players')
        .values({
          id,
          name,
          doodle: '',
          announces: 0,
          is_deleted: 0,
          created_at: Date.now(),
          used_at: serviceTime,
        })
        .execute();
      await db.insertInto('aliases').values({ id, player: id }).execute();
      await insertDevice(db, id, device, null);
    });
  }

  /** Accepts an id from before a merge too. */
  async find(alias: string): Promise<(PlayerName & { readonly announces: boolean }) | null> {
    const row = await this.db
      .selectFrom('aliases')
      .innerJoin('players', 'players.id', 'aliases.player')
      .select(['players.id', 'name', 'announces'])
      .where('aliases.id', '=', alias)
      .where('is_deleted', '=', 0)
      .executeTakeFirst();
    return row ? { ...row, announces: row.announces === 1 } : null;
  }

  /** The player's id, and then the ids of the players that were merged into it. */
  async idsOf(player: string): Promise<[string, ...string[]]> {
    const rows = await this.db.selectFrom('aliases').select('id').where('player', '=', player).execute();
    return [player, ...rows.map(({ id }) => id).filter((id) => id !== player)];
  }

  /** Changes only what is given. */
  update(
    owner: DeviceOwner,
    { name, announces, doodle }: Partial<Pick<SignedInPlayer, 'name' | 'announces' | 'doodle'>>,
  ): Promise<PlayerName> {
    return writeAs(this.db, owner, async (db) => {
      if (name !== undefined) await this.memberships.markDue(db, owner.id);
      return db
        .updateTable('players')
        .set((column) => ({
          name: name ?? column.ref('name'),
          doodle,
          announces: announces === undefined ? undefined : flag(announces),
        }))
        .where('id', '=', owner.id)
        .returning(['id', 'name'])
        .executeTakeFirstOrThrow();
    });
  }

  /**
   * The first step of a deletion: signs out every device and leaves every club. Once this commits, a sweep
   * finishes the rest if the caller does not. Returns false if the player no longer exists.
   */
  startDeleting({ id, device }: { id: string; device?: string }): Promise<boolean> {
    return withPlayersLocked(this.db, [id], async (db) => {
      if (device !== undefined) await checkOwner(db, { id, device });
      const { numUpdatedRows } = await db
        .updateTable('players')
        .set({ name: FORMER_PLAYER, doodle: '', is_deleted: 1 })
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      await this.memberships.leaveAll(db, id);
      await db.deleteFrom('pairings').where('player', '=', id).execute();
      await db.deleteFrom('screens').where('player', '=', id).execute();
      await removeDevices(db, id, await readDevices(db, id), 'deleted');
      await reviseDevices(db);
      return numUpdatedRows > 0n;
    });
  }

  async beingDeleted(): Promise<string[]> {
    const rows = await this.db
      .selectFrom('players')
      .select('id')
      .where((is) => is('is_deleted', '=', is.lit(1)))
      .execute();
    return rows.map(({ id }) => id);
  }

  /** The delete cascades to the player's own rows in other tables. */
  finishDeleting(id: string): Promise<void> {
    return withPlayersLocked(this.db, [id], async (db) => {
      await this.memberships.leaveAll(db, id);
      await db.deleteFrom('players').where('id', '=', id).execute();
    });
  }

  async matchesOf(player: string): Promise<string[]> {
    const rows = await selectMatchesOf(this.db, player).execute();
    return rows.map(({ code }) => code);
  }

  async devicesOf({ id: player, device }: SignedInPlayer): Promise<Device[]> {
    const [rows, links] = await Promise.all([
      readDevices(this.db, player),
      this.db
        .selectFrom('pairings')
        .selectAll()
        .where('player', '=', player)
        .where('expires_at', 'is', null)
        .execute(),
    ]);
    return rows.map((row) => ({
      id: row.id,
      label: row.label,
      addedAt: row.added_at,
      seenAt: row.seen_at,
      isThis: row.id === device,
      hasAlerts: row.push !== null,
      hasRecoveryLink: links.some((link) => holdsPairing(row, link)),
      signsOutWith: signedOutWith(rows, row.id, device).map(({ id }) => id),
    }));
  }

  async noteVisit({ id, device }: DeviceOwner, serviceTime: number): Promise<void> {
    await Promise.all([
      this.db.updateTable('devices').set({ seen_at: Date.now() }).where('id', '=', device).execute(),
      this.db.updateTable('players').set({ used_at: serviceTime }).where('id', '=', id).execute(),
    ]);
  }
}

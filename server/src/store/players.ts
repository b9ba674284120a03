import { randomUUID } from 'node:crypto';
import type { Device, PlayerName } from '@tabletop-tanks/shared';
import type { Kysely } from 'kysely';
import { leaveAllClubs } from './clubs/membership';
import { flag } from './rows';
import type { DatabaseSchema } from './schema';
import { readServerKey, writeServerKey } from './server-keys';

const DEVICE_REVISION = 'device-revision';

export interface NewDevice {
  readonly id: string;
  readonly tokenHash: string;
  readonly label: string;
}

/** Whoever has shown a device's token. */
export interface Caller extends PlayerName {
  readonly device: string;
  readonly seenAt: number;
  readonly announces: boolean;
  /** `id`, and then the ids of the players that were merged into this one. */
  readonly aliases: readonly string[];
}

export async function insertDevice(
  db: Kysely<DatabaseSchema>,
  player: string,
  { id, tokenHash, label }: NewDevice,
): Promise<void> {
  await db
    .insertInto('devices')
    .values({ id, player, token_hash: tokenHash, label, seen_at: Date.now() })
    .execute();
}

/** Ends each transaction that takes a device from its player. It comes last, since they all lock this one row. */
export async function reviseDevices(db: Kysely<DatabaseSchema>): Promise<void> {
  await writeServerKey(db, DEVICE_REVISION, randomUUID());
}

export class PlayerStore {
  constructor(private readonly db: Kysely<DatabaseSchema>) {}

  create({ id, name }: PlayerName, device: NewDevice): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await db
        .insertInto('players')
        .values({ id, name, announces: 0, is_deleted: 0, created_at: Date.now() })
        .execute();
      await db.insertInto('aliases').values({ id, player: id }).execute();
      await insertDevice(db, id, device);
    });
  }

  async callerWith(tokenHash: string): Promise<Caller | null> {
    const rows = await this.db
      .selectFrom('devices')
      .innerJoin('players', 'players.id', 'devices.player')
      .innerJoin('aliases', 'aliases.player', 'devices.player')
      .select(['players.id', 'name', 'announces', 'devices.id as device', 'seen_at', 'aliases.id as alias'])
      .where('token_hash', '=', tokenHash)
      .execute();
    if (!rows[0]) return null;
    const { id, name, device, seen_at, announces } = rows[0];
    const merged = rows.map(({ alias }) => alias).filter((alias) => alias !== id);
    return { id, name, device, seenAt: seen_at, announces: announces === 1, aliases: [id, ...merged] };
  }

  /** Takes any id that the player has had. */
  async find(alias: string): Promise<(PlayerName & { readonly announces: boolean }) | null> {
    const row = await this.db
      .selectFrom('aliases')
      .innerJoin('players', 'players.id', 'aliases.player')
      .select(['players.id', 'name', 'announces'])
      .where('aliases.id', '=', alias)
      .executeTakeFirst();
    return row ? { ...row, announces: row.announces === 1 } : null;
  }

  async aliasesOf(player: string): Promise<string[]> {
    const rows = await this.db.selectFrom('aliases').select('id').where('player', '=', player).execute();
    return rows.map(({ id }) => id);
  }

  async update(id: string, { name, announces }: Pick<Caller, 'name' | 'announces'>): Promise<void> {
    await this.db
      .updateTable('players')
      .set({ name, announces: flag(announces) })
      .where('id', '=', id)
      .execute();
  }

  leaveClubs(id: string): Promise<void> {
    return this.db.transaction().execute((db) => leaveAllClubs(db, id));
  }

  /** All that is theirs alone goes with them. */
  delete(id: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await db.deleteFrom('players').where('id', '=', id).execute();
      await reviseDevices(db);
    });
  }

  async devicesOf({ id: player, device }: Caller): Promise<Device[]> {
    const rows = await this.db
      .selectFrom('devices')
      .selectAll()
      .where('player', '=', player)
      .orderBy('seen_at', 'desc')
      .execute();
    return rows.map(({ id, label, seen_at, push }) => ({
      id,
      label,
      seenAt: seen_at,
      isThis: id === device,
      hasAlerts: push !== null,
    }));
  }

  async noteVisit(device: string): Promise<void> {
    await this.db.updateTable('devices').set({ seen_at: Date.now() }).where('id', '=', device).execute();
  }

  /** Returns false if the player has no such device. */
  signOut(player: string, device: string): Promise<boolean> {
    return this.db.transaction().execute(async (db) => {
      const { numDeletedRows } = await db
        .deleteFrom('devices')
        .where('id', '=', device)
        .where('player', '=', player)
        .executeTakeFirstOrThrow();
      if (numDeletedRows > 0n) await reviseDevices(db);
      return numDeletedRows > 0n;
    });
  }

  /** While this stays the same, every device is still its player's. */
  async deviceRevision(): Promise<string> {
    return (await readServerKey(this.db, DEVICE_REVISION)) ?? '';
  }

  /** By device. One that has been signed out is missing. */
  async ownersOf(devices: readonly string[]): Promise<ReadonlyMap<string, string>> {
    const rows = await this.db
      .selectFrom('devices')
      .select(['id', 'player'])
      .where('id', 'in', devices)
      .execute();
    return new Map(rows.map(({ id, player }) => [id, player]));
  }
}

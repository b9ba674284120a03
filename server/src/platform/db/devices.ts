import { randomUUID } from 'node:crypto';
import type { PlayerName } from '@tabletop-tanks/shared/protocol/players';
import type { Db } from './schema';
import { readServerKey, writeServerKey } from './server-keys';

const DEVICE_REVISION = 'device-revision';

/** The player whose device's token came with a request. */
export interface SignedInPlayer extends PlayerName {
  readonly device: string;
  readonly seenAt: number;
  readonly announces: boolean;
  readonly doodle: string;
}

/** Call last in each transaction that takes a device from its player: they all lock this one row. */
export async function reviseDevices(db: Db): Promise<void> {
  await writeServerKey(db, DEVICE_REVISION, randomUUID());
}

/** Looks up whose a device is, for authentication. Only the player feature writes devices. */
export class DeviceDirectory {
  constructor(private readonly db: Db) {}

  async playerWith(tokenHash: string): Promise<SignedInPlayer | null> {
    const row = await this.db
      .selectFrom('devices')
      .innerJoin('players', 'players.id', 'devices.player')
      .select(['players.id', 'name', 'announces', 'doodle', 'devices.id as device', 'seen_at as seenAt'])
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
    return row ? { ...row, announces: row.announces === 1 } : null;
  }

  /** Changes whenever a device is signed out or moves to another player. */
  async revision(): Promise<string> {
    return (await readServerKey(this.db, DEVICE_REVISION)) ?? '';
  }

  /** Each device's player. A device that has been signed out is missing. */
  async ownersOf(devices: readonly string[]): Promise<ReadonlyMap<string, string>> {
    const rows = await this.db
      .selectFrom('devices')
      .select(['id', 'player'])
      .where('id', 'in', devices)
      .execute();
    return new Map(rows.map(({ id, player }) => [id, player]));
  }
}

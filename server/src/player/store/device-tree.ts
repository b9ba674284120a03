// A player's devices form a tree: `paired_by` is the device that made the pairing code or recovery link.
import type { Selectable } from 'kysely';
import type { DatabaseSchema, Db } from '../../platform/db/schema';

export type DeviceRow = Selectable<DatabaseSchema['devices']>;

export function readDevices(db: Db, player: string): Promise<DeviceRow[]> {
  return db
    .selectFrom('devices')
    .selectAll()
    .where('player', '=', player)
    .orderBy('seen_at', 'desc')
    .execute();
}

/** The devices that are signed out along with `device`: its descendants, except `asker` and its own descendants. */
export function signedOutWith(devices: readonly DeviceRow[], device: string, asker: string): DeviceRow[] {
  if (device === asker) return [];
  return devices
    .filter(({ id, paired_by }) => paired_by === device && id !== asker)
    .flatMap((child) => [child, ...signedOutWith(devices, child.id, asker)]);
}

/**
 * Moves the child devices and recovery links of `removed` to their nearest remaining ancestor, so that a device
 * cannot cut its descendants loose by signing itself out.
 */
export async function bypassDevices(db: Db, player: string, removed: readonly DeviceRow[]): Promise<void> {
  const parentOf = ({ paired_by }: DeviceRow): string | null => {
    const parent = removed.find(({ id }) => id === paired_by);
    return parent ? parentOf(parent) : paired_by;
  };
  for (const device of removed) {
    const parent = parentOf(device);
    if (parent === null) continue;
    await db
      .updateTable('devices')
      .set({ paired_by: parent })
      .where('player', '=', player)
      .where('paired_by', '=', device.id)
      .execute();
    await db
      .updateTable('pairings')
      .set({ device: parent })
      .where('player', '=', player)
      .where('device', '=', device.id)
      .execute();
  }
}

/** Before a merge, puts all of a player's devices and recovery links under `parent`, which made the pairing code. */
export async function attachDevices(db: Db, player: string, parent: string): Promise<void> {
  const own = (await readDevices(db, player)).map(({ id }) => id);
  await db
    .updateTable('devices')
    .set({ paired_by: parent })
    .where('player', '=', player)
    .where((is) => is('paired_by', 'is', null).or('paired_by', 'not in', own))
    .execute();
  await db
    .updateTable('pairings')
    .set({ device: parent })
    .where('player', '=', player)
    .where('device', 'not in', own)
    .execute();
}

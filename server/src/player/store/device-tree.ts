// Which of a player's devices came in through which. `paired_by` names the maker of the code or link that a device used.
import type { Selectable } from 'kysely';
import type { Transaction } from './player-lock';
import type { DatabaseSchema } from '../../platform/db/schema';

export type DeviceRow = Selectable<DatabaseSchema['devices']>;

export function readDevices(db: Transaction, player: string): Promise<DeviceRow[]> {
  return db
    .selectFrom('devices')
    .selectAll()
    .where('player', '=', player)
    .orderBy('seen_at', 'desc')
    .execute();
}

/** Those that go when `context` signs `device` out: all that came in through it, but not by way of `context`. */
export function signedOutWith(devices: readonly DeviceRow[], device: string, context: string): DeviceRow[] {
  if (device === context) return [];
  return devices
    .filter(({ id, paired_by }) => paired_by === device && id !== context)
    .flatMap((child) => [child, ...signedOutWith(devices, child.id, context)]);
}

/**
 * Gives the devices and recovery links that came through `removed` to the nearest device above that remains, so that a
 * device cannot break the chain by signing itself out.
 */
export async function bypassDevices(
  db: Transaction,
  player: string,
  removed: readonly DeviceRow[],
): Promise<void> {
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

/** Before a merge: all of a player's devices and recovery links come in through `parent`, which made the code. */
export async function attachDevices(db: Transaction, player: string, parent: string): Promise<void> {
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

import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import type { Services } from '../services';
import { localRooms } from './match-room';

const ROOMS_PER_READ = 100;

/** Closes this node's sockets whose device has been signed out, or has gone to another player. */
export async function dropSignedOut({ store }: Services): Promise<void> {
  const withPlayers = [...localRooms.values()].filter(({ devices }) => devices.length > 0);
  for (const rooms of chunk(withPlayers, ROOMS_PER_READ)) {
    const devices = rooms.flatMap((room) => room.devices);
    if (devices.length === 0) continue;
    const owners = await store.players.ownersOf(devices);
    for (const room of rooms) room.dropStrangers(devices, owners);
    await nextTurn();
  }
}

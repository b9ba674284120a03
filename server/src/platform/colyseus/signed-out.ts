import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Client } from '@colyseus/core';
import { chunk } from 'es-toolkit';
import type { Platform } from '../services';
import { CLOSE_AND_REJOIN } from './guarded-room';
import { announce, TOPICS } from './news';

const SOCKETS_PER_READ = 250;

interface DeviceSocket {
  readonly client: Client;
  readonly device: string;
  readonly player?: string;
  /** The value of `devices.revision()` when the device was last confirmed to belong to the player. */
  checkedRevision?: string;
}

/** This node's sockets that joined as a signed-in device. */
export const deviceSockets = new Map<Client, DeviceSocket>();

/** Closes this node's sockets whose device has been signed out or now belongs to another player. */
export async function dropSignedOut({ devices }: Platform): Promise<void> {
  if (deviceSockets.size === 0) return;
  const revision = await devices.revision();
  const unchecked = [...deviceSockets.values()].filter(({ checkedRevision }) => checkedRevision !== revision);
  for (const sockets of chunk(unchecked, SOCKETS_PER_READ)) {
    const owners = await devices.ownersOf(sockets.map(({ device }) => device));
    for (const socket of sockets) {
      if (owners.get(socket.device) === socket.player) socket.checkedRevision = revision;
      else socket.client.leave(CLOSE_AND_REJOIN);
    }
    await nextTurn();
  }
}

/** Call after a device is signed out or changes player. Closes its sockets on this node, then tells the other nodes. */
export async function announceSignOut(platform: Platform): Promise<void> {
  await dropSignedOut(platform);
  announce(TOPICS.devices);
}

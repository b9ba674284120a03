import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import type { Services } from '../services';
import { CLOSE_AND_REJOIN, deviceSockets } from '../../match/room/match-room';

const SOCKETS_PER_READ = 250;

/** Closes this node's sockets whose device has been signed out, or has gone to another player. */
export async function dropSignedOut({ store }: Services): Promise<void> {
  if (deviceSockets.size === 0) return;
  const revision = await store.players.deviceRevision();
  const unchecked = [...deviceSockets.values()].filter(({ checkedRevision }) => checkedRevision !== revision);
  for (const sockets of chunk(unchecked, SOCKETS_PER_READ)) {
    const owners = await store.players.ownersOf(sockets.map(({ device }) => device));
    for (const socket of sockets) {
      if (owners.get(socket.device) === socket.player) socket.checkedRevision = revision;
      else socket.client.leave(CLOSE_AND_REJOIN);
    }
    await nextTurn();
  }
}

import { uniq } from 'es-toolkit';
import type { MatchServices } from '../services';
import { localRooms, type MatchRoom } from './match-room';

const roomsOf = (club: string): MatchRoom[] =>
  [...localRooms.values()].filter(({ clubId }) => clubId === club);

/** Closes this node's sockets whose member has left the club or changed role, or whose screen has stopped. */
async function recheckClubSockets({ store }: MatchServices, club: string): Promise<void> {
  const rooms = roomsOf(club);
  // Skip clients that join during the read, because they were checked against a list that may be newer.
  const clients = new Set(rooms.flatMap((room) => [...room.clients]));
  if (clients.size === 0) return;
  const accessList = await store.relations.clubs.accessList(club);
  for (const room of rooms) room.recheckClubAccess(accessList, clients);
}

/** Catches changes that another node made, and screens that have expired. */
export async function recheckAllClubSockets(services: MatchServices): Promise<void> {
  for (const club of uniq([...localRooms.values()].flatMap(({ clubId }) => clubId ?? [])))
    await recheckClubSockets(services, club);
}

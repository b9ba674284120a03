import { clubRooms, screenRooms, type ClubRoom, type ScreenRoom } from '../club/room/rooms';
import { clubsOfPlayers } from '../club/views';
import { ROOM_NAME } from '../match/room/directory';
import { MatchRoom } from '../match/room/match-room';
import { publicRooms, type PublicRoom } from '../match/room/public-room';
import { inBackground, repeat } from '../platform/background';
import type { RoomClasses } from '../platform/colyseus/game-server';
import type { LiveRooms } from '../platform/colyseus/live-room';
import { subscribe, TOPICS } from '../platform/colyseus/news';
import { dropSignedOut } from '../platform/colyseus/signed-out';
import { inboxRooms, type InboxRoom } from '../player/room';
import type { Services } from './services';

export type Rooms = Readonly<{
  publicList: LiveRooms<PublicRoom>;
  inboxes: LiveRooms<InboxRoom>;
  clubs: LiveRooms<ClubRoom>;
  screens: LiveRooms<ScreenRoom>;
}>;

export function createRooms(services: Services): Rooms {
  return {
    publicList: publicRooms(services),
    inboxes: inboxRooms(services, (players) => clubsOfPlayers(services, players)),
    clubs: clubRooms(services),
    screens: screenRooms(services),
  };
}

export function roomClassesOf(services: Services, rooms: Rooms): RoomClasses {
  const live = Object.values(rooms).map(({ kind }) => [kind.name, kind.roomClass] as const);
  return { [ROOM_NAME]: MatchRoom.using(services), ...Object.fromEntries(live) };
}

/** Regularly refreshes live rooms and closes signed-out sockets, even while Redis is down. Returns a stop function. */
export function startRoomSweeper(services: Services, rooms: Rooms): () => Promise<void> {
  subscribe(TOPICS.devices, () => inBackground(services.log, dropSignedOut(services)));
  return repeat(services.settings.SWEEP_SECONDS * 1000, async () => {
    await Promise.allSettled([dropSignedOut(services), ...Object.values(rooms).map((kind) => kind.sweep())]);
  });
}

// A club's room, for its members' pages, and a screen's room, for one television.
import type { Client } from '@colyseus/core';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { HOUR_MS } from '@tabletop-tanks/shared/basics/time';
import { isCurrent } from '@tabletop-tanks/shared/club/club';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { memberOf } from '@tabletop-tanks/shared/club/members';
import { keyBy, uniq } from 'es-toolkit';
import { assignState } from '../../platform/colyseus/assign-state';
import { LiveRoom, LiveRooms, type LiveOptions } from '../../platform/colyseus/live-room';
import { TOPICS } from '../../platform/colyseus/news';
import type { SocketSource } from '../../platform/colyseus/socket-check';
import type { ClubServices } from '../services';
import { readDaily } from '../views';
import { connectedPlayers, setConnected } from './connected';
import { ClubMirror } from './mirror';
import { ClubRoomSchema, ClubSchema, ScreenRoomSchema } from './schema';

const PAUSE_MS = 50;
/** The furthest that time zones are from UTC. */
const ZONE_HOURS = [-12, 0, 14];

/** Its key is the club's id. */
export class ClubRoom extends LiveRoom<InstanceType<typeof ClubRoomSchema>> {
  override state = new ClubRoomSchema();
  readonly mirror: ClubMirror = new ClubMirror(this, CLUB_LIMITS.runningEvents);

  override onJoin(client: Client<LiveOptions>, options: LiveOptions & SocketSource): void {
    super.onJoin(client, options);
    setConnected(this.services.settings, this.key, client, options.player?.id);
  }

  override onLeave(client: Client<LiveOptions>): void {
    super.onLeave(client);
    setConnected(this.services.settings, this.key, client);
  }
}

/** Its key is the hash of the television's token. */
export class ScreenRoom extends LiveRoom<InstanceType<typeof ScreenRoomSchema>> {
  override state = assignState(new ScreenRoomSchema(), { club: null });
  readonly mirror: ClubMirror = new ClubMirror(this, 1);
}

/** One club's damaged data must not keep the other rooms from being refreshed. */
async function refreshEach<Room extends LiveRoom>(
  { log }: ClubServices,
  rooms: readonly Room[],
  refresh: (room: Room, index: number) => Promise<void>,
): Promise<void> {
  for (const [index, room] of rooms.entries())
    await refresh(room, index).catch((error: unknown) =>
      log.error({ err: error, room: room.roomName }, 'A room was not refreshed'),
    );
}

export function clubRooms(services: ClubServices): LiveRooms<ClubRoom> {
  const { clubs, time } = services;
  const refresh = async (rooms: readonly ClubRoom[]): Promise<void> => {
    const ids = rooms.map(({ key }) => key);
    const days = uniq(
      ZONE_HOURS.map((hours) => new Date(time.date() + hours * HOUR_MS).toISOString().slice(0, 10)),
    );
    const [versions, daily] = await Promise.all([clubs.versions(ids), readDaily(services, ids, days)]);
    const connected = await Promise.all(ids.map(connectedPlayers));
    await refreshEach(services, rooms, async (room, index) => {
      const { key, state, mirror } = room;
      const version = versions.get(key);
      const roster = await mirror.readRoster(services, version);
      room.closeWhere(({ player }) => !roster || !memberOf(roster, player?.id));
      if (!roster || !version) return;
      const members = roster.members.filter(isCurrent);
      room.follow([TOPICS.club(key), TOPICS.clubPage(key), ...members.map(({ id }) => TOPICS.profile(id))]);
      await mirror.update(services, state, roster, version, at(connected, index));
      // Merging or deleting a player changes lines too, and raises the revision.
      await room.ifChanged('chat', `${version.revision} ${version.lastLine}`, async () => {
        assignState(state, { chat: keyBy(await clubs.posts.chat(key), ({ number }) => number) });
      });
      assignState(state, { daily: daily.filter(({ club }) => club === key) });
    });
  };
  return new LiveRooms(services, { name: 'club', roomClass: ClubRoom, pauseMs: PAUSE_MS, refresh });
}

export function screenRooms(services: ClubServices): LiveRooms<ScreenRoom> {
  const { clubs } = services;
  const refreshOne = async (room: ScreenRoom): Promise<void> => {
    const { key, state, mirror } = room;
    const screen = await clubs.screens.find(key);
    if (screen?.club === null) {
      room.follow([TOPICS.screen(screen.code)]);
      state.code = screen.code;
      return;
    }
    const version = screen && (await clubs.versions([screen.club])).get(screen.club);
    const roster = await mirror.readRoster(services, version);
    if (!version || !roster || !memberOf(roster, screen.player ?? undefined)) {
      room.closeWhere(() => true);
      return;
    }
    room.follow([TOPICS.club(roster.id), TOPICS.clubPage(roster.id), TOPICS.devices]);
    // A television that joins meanwhile must not get a club that is half filled in.
    const club = (state.club as typeof state.club | undefined) ?? new ClubSchema();
    await mirror.update(services, club, roster, version, await connectedPlayers(roster.id));
    Object.assign(state, { code: screen.code, club });
  };
  const refresh = (rooms: readonly ScreenRoom[]): Promise<void> => refreshEach(services, rooms, refreshOne);
  return new LiveRooms(services, { name: 'screen', roomClass: ScreenRoom, pauseMs: PAUSE_MS, refresh });
}

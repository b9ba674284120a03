// The live room of a player's inbox: their matches, challenges, clubs, and club matches that are ready to play.
import type { Client } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import type { OwnClub } from '@tabletop-tanks/shared/club/views';
import { PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import { MatchCardSchema } from '../match/room/public-room';
import { assignState } from '../platform/colyseus/assign-state';
import { LiveRoom, LiveRooms, type LiveOptions } from '../platform/colyseus/live-room';
import { TOPICS } from '../platform/colyseus/news';
import type { SocketSource } from '../platform/colyseus/socket-check';
import type { PlayerServices } from './services';

const Challenger = schema({ id: 'string', name: 'string' }, 'Challenger');
const InboxMatch = MatchCardSchema.extends(
  {
    standing: 'string',
    result: 'string',
    leftMs: 'number',
    hasUnreadChat: 'boolean',
    challenger: Challenger,
    isDeclined: 'boolean',
  },
  'InboxMatch',
);
const OwnClubMatch = schema({ code: 'string', event: 'string', part: 'string' }, 'OwnClubMatch');
const OwnClubSchema = schema({ code: 'string', name: 'string', matches: [OwnClubMatch] }, 'OwnClub');

export const InboxState = schema(
  {
    id: 'string',
    name: 'string',
    readAt: 'number',
    matches: [InboxMatch],
    clubs: [OwnClubSchema],
    doodle: 'string',
  },
  'Inbox',
);

/** Reads each player's clubs. The club feature supplies this function. */
type ReadClubs = (
  players: readonly string[],
) => Promise<ReadonlyMap<string, readonly (OwnClub & { readonly id: string })[]>>;

export class InboxRoom extends LiveRoom<InstanceType<typeof InboxState>> {
  override state = new InboxState();

  override onJoin(client: Client<LiveOptions>, options: LiveOptions & SocketSource): void {
    // The clocks in the state date from the last read, which may be long before this page opened.
    if (Date.now() - this.state.readAt > 1000) this.invalidate('matches');
    super.onJoin(client, options);
  }
}

export function inboxRooms(services: PlayerServices, readClubs: ReadClubs): LiveRooms<InboxRoom> {
  const { inbox, time } = services;
  const readMatches = async ({ key: id, state }: InboxRoom): Promise<void> => {
    // Read one extra match, so that the client can tell whether there is a next page.
    const paging = { offset: 0, limit: PLAYER_LIMITS.inboxPage + 1 };
    const matches = await inbox.page({ id }, paging, time.now());
    assignState(state, { matches, readAt: Date.now() });
  };
  return new LiveRooms(services, {
    name: 'inbox',
    roomClass: InboxRoom,
    pauseMs: 20,
    async refresh(rooms) {
      const ids = rooms.map(({ key }) => key);
      const [versions, ownClubs] = await Promise.all([inbox.versions(ids), readClubs(ids)]);
      for (const room of rooms) {
        const [player, clubs = []] = [versions.get(room.key), ownClubs.get(room.key)];
        room.follow([TOPICS.player(room.key), ...clubs.map(({ id }) => TOPICS.club(id))]);
        if (!player) continue;
        await room.ifChanged('matches', player.version, () => readMatches(room));
        // Most changes in a busy club do not affect this member, and comparing is cheaper than assigning.
        const rest = { id: room.key, name: player.name, doodle: player.doodle, clubs };
        await room.ifChanged('clubs', JSON.stringify(rest), () => assignState(room.state, rest));
      }
    },
  });
}

import { isCurrent } from '@tabletop-tanks/shared/club/club';
import { memberOf } from '@tabletop-tanks/shared/club/members';
import type { ClubPorts } from '@tabletop-tanks/shared/club/ports';
import type { ClubStats } from '@tabletop-tanks/shared/club/views';
import { differenceBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { setUpFor } from '../match/bots/set-up';
import { localRooms } from '../match/room/match-room';
import { reviseMatch } from '../match/room/revise';
import { announce, TOPICS } from '../platform/colyseus/news';
import type { PlayerServices } from '../player/services';
import { connectedPlayers } from './room/connected';
import type { SqlClubStore } from './store/clubs';

export interface ClubServices extends PlayerServices {
  readonly clubs: SqlClubStore;
}

const recordCache = new LRUCache<string, { key: string; record: Promise<ClubStats> }>({ max: 200 });

export async function deleteClub({ clubs }: ClubServices, id: string): Promise<void> {
  await clubs.delete(id);
  for (const topic of [TOPICS.club(id), TOPICS.clubAccess]) announce(topic);
}

export function clubPorts(services: ClubServices): ClubPorts {
  const { clubs, store, settings } = services;
  return {
    ...services,
    store: clubs,
    matches: {
      find: (code) => store.find(code),
      revise: (code, change) => reviseMatch(services, code, change),
      checkSetUp: (request) => setUpFor(services, request),
    },
    connectedPlayers,
    announce(before, after) {
      announce(TOPICS.club(after.id));
      // A new member's inbox does not follow the club yet.
      for (const { id } of after.members.filter(isCurrent))
        if (!memberOf(before, id)) announce(TOPICS.player(id));
      for (const { code } of differenceBy(before.matches, after.matches, ({ code }) => code))
        void localRooms.get(code)?.audit();
      if (after.members !== before.members) announce(TOPICS.clubAccess);
    },
    recordCache,
    limits: { noShowMinutes: settings.NO_SHOW_MINUTES, keepDays: settings.KEEP_DAYS },
  };
}

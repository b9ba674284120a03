import {
  CLUB_LIMITS,
  isCurrent,
  viewOfEvent,
  type ClubView,
  type EventView,
  type OwnClub,
  type ScreenView,
} from '@tabletop-tanks/shared/club';
import { playersAmong } from '@tabletop-tanks/shared/match';
import { partition } from 'es-toolkit';
import { inBackground } from '../platform/in-background';
import type { ClubServices } from './services';
import type { Roster } from './store/club';
import type { Followed } from './store/tracked';
import type { SignedInPlayer } from '../platform/db/devices';
import { holds, isHere, isPlaying, isLastSeenStale, memberOf, ownerOf } from './members';
import { noShowMs } from './waits';

export async function viewOfClub({ clubs }: ClubServices, club: Roster, viewer?: string): Promise<ClubView> {
  const { id, code, name, revision, lastLine } = club;
  const live = await clubs.followed.live([id]);
  const running = await clubs.history.events(club, 'playing', { offset: 0, limit: CLUB_LIMITS.events });
  const [current, former] = partition(club.members, isCurrent);
  const idOf = (player: string | undefined): string | null => memberOf(club, player)?.id ?? null;
  return {
    code,
    name,
    revision,
    lastLine,
    members: current.map((member) => ({
      id: member.id,
      name: member.name,
      label: member.label,
      role: member.role,
      isHere: member.id === viewer || isHere(member),
      isPlaying: isPlaying(member, live),
    })),
    formerMembers: former.map((member) => ({ id: member.id, name: member.name, label: member.label })),
    matches: live.map(({ summary, event, seats, hosts }) => ({
      ...summary,
      event,
      players: seats.map((seat) => idOf(ownerOf(seat))),
      host: idOf(playersAmong(hosts)[0]),
    })),
    events:
      running.length > 0 ? running : await clubs.history.events(club, 'finished', { offset: 0, limit: 1 }),
  };
}

export async function eventViewOf(
  { clubs, settings }: ClubServices,
  club: Roster,
  id: string,
): Promise<EventView | null> {
  const event = await clubs.event(club, id);
  return event && viewOfEvent(event, Math.ceil(noShowMs(settings, event.clock) / 1000));
}

export async function viewOfScreen(services: ClubServices, roster: Roster): Promise<ScreenView> {
  const club = await viewOfClub(services, roster);
  const [latest] = club.events;
  return { club, event: latest ? await eventViewOf(services, roster, latest.id) : null };
}

function partIn(match: Followed, caller: SignedInPlayer): OwnClub['matches'][number]['part'] {
  const own = match.seats.filter((seat) => holds(caller, seat));
  if (match.summary.phase === 'lobby')
    return own.some(({ isReserved, ready }) => isReserved && !ready) ? 'called' : null;
  return isPlaying(caller, [match]) ? 'playing' : null;
}

/** Whoever is `watching` one of a club's matches is at that club. */
export async function ownClubs(
  { clubs, time, log }: ClubServices,
  caller: SignedInPlayer,
  watching: string | undefined,
): Promise<OwnClub[]> {
  const own = await clubs.of(caller.id);
  const live = await clubs.followed.live(own.map(({ id }) => id));
  const visited = own.find(({ id }) =>
    live.some(({ club, summary }) => club === id && summary.code === watching),
  );
  if (visited && isLastSeenStale(visited))
    inBackground(log, clubs.noteVisit(visited.id, caller.id, time.now()));
  return own.map(({ id, code, name }) => ({
    code,
    name,
    matches: live
      .filter(({ club }) => club === id)
      .map((match) => ({ code: match.summary.code, event: match.event, part: partIn(match, caller) })),
  }));
}

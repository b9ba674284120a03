// Reads from the store what the routes and rooms show of a club.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { partIn, viewOfClub } from '@tabletop-tanks/shared/club/build-views';
import type { Member, Roster } from '@tabletop-tanks/shared/club/club';
import { summaryOf, viewOfEvent } from '@tabletop-tanks/shared/club/event/view';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { waitSecondsOf } from '@tabletop-tanks/shared/club/matches';
import type {
  ClubView,
  EventView,
  MemberDaily,
  OwnClub,
  ScreenView,
} from '@tabletop-tanks/shared/club/views';
import { dailyPrefix, dailyResultIn, type Day } from '@tabletop-tanks/shared/solo/progress';
import { groupBy, mapValues, uniq } from 'es-toolkit';
import { inBackground } from '../platform/background';
import { announce, TOPICS } from '../platform/colyseus/news';
import type { SignedInPlayer } from '../platform/db/devices';
import { connectedPlayers } from './room/connected';
import { clubPorts, type ClubServices } from './services';

const REQUEST_NOTED_EVERY_MS = 10_000;

/** Counts a member's program as here, without a write for every request. */
export function noteRequest(
  { clubs, time, log }: ClubServices,
  club: string,
  member: Pick<Member, 'id' | 'seenAt'>,
): void {
  if (Math.abs(time.date() - member.seenAt) > REQUEST_NOTED_EVERY_MS)
    inBackground(
      log,
      clubs.noteVisit(club, member.id, time.date(), time.now()).then(() => announce(TOPICS.clubPage(club))),
    );
}

export async function readClub(services: ClubServices, club: Roster, viewer?: string): Promise<ClubView> {
  const { clubs } = services;
  return viewOfClub(club, {
    matches: await clubs.tracked.uncounted([club.id]),
    events: (await clubs.currentEvents(club.id, CLUB_LIMITS.runningEvents)).map(summaryOf),
    connected: new Set([...(await connectedPlayers(club.id)), ...(viewer ? [viewer] : [])]),
    date: services.time.date(),
  });
}

export async function readEvent(services: ClubServices, club: Roster, id: string): Promise<EventView | null> {
  const event = await services.clubs.event(club, id);
  return event && viewOfEvent(event, waitSecondsOf(clubPorts(services), event.clock));
}

export async function readScreen(services: ClubServices, roster: Roster): Promise<ScreenView> {
  const club = await readClub(services, roster);
  const [latest] = club.events;
  return { club, event: latest ? await readEvent(services, roster, latest.id) : null };
}

/** Lists only the members who tried a challenge that day. */
export async function readDaily(
  { clubs, games }: ClubServices,
  ids: readonly string[],
  days: readonly Day[],
): Promise<(MemberDaily & { club: string; day: Day })[]> {
  const rows = await clubs.marks(ids, days.map(dailyPrefix));
  return days.flatMap((day) => {
    const ofDay = rows.filter(({ id }) => id.startsWith(dailyPrefix(day)));
    return Object.values(groupBy(ofDay, ({ club, player }) => club + player)).map((own) => {
      const [{ club, player }, marks] = [at(own, 0), own.map(({ id }) => id)];
      return {
        club,
        day,
        player,
        results: mapValues(games, (_module, game) => dailyResultIn(marks, day, game)),
      };
    });
  });
}

/** By player, their clubs. Each club's matches are read once, however many of its members are asked for. */
export async function clubsOfPlayers(
  { clubs, time }: ClubServices,
  players: readonly string[],
): Promise<Map<string, (OwnClub & Pick<Member, 'id' | 'seenAt'>)[]>> {
  const memberships = await clubs.of(players);
  const live = groupBy(
    await clubs.tracked.uncounted(uniq(memberships.map(({ id }) => id))),
    ({ club }) => club,
  );
  const byPlayer = Object.entries(groupBy(memberships, ({ player }) => player));
  const withMatches = ({ player, ...club }: (typeof memberships)[number]): OwnClub & typeof club => ({
    ...club,
    matches: (live[club.id] ?? []).map((match) => ({
      code: match.summary.code,
      event: match.event,
      part: partIn(match, { id: player }, time.date()),
    })),
  });
  return new Map(byPlayer.map(([player, own]) => [player, own.map(withMatches)]));
}

/** A player who is `watching` one of a club's matches counts as here in that club. */
export async function ownClubs(
  services: ClubServices,
  player: SignedInPlayer,
  watching?: string,
): Promise<OwnClub[]> {
  const own = (await clubsOfPlayers(services, [player.id])).get(player.id) ?? [];
  const visited = own.find(({ matches }) => matches.some(({ code }) => code === watching));
  if (visited) noteRequest(services, visited.id, { id: player.id, seenAt: visited.seenAt });
  return own.map(({ code, name, matches }) => ({ code, name, matches }));
}

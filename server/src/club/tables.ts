// Matches outside any event: tables that anyone may sit at, and those that are dealt.
import { fail, ok, seededDice, type Refusal, type Result } from '@tabletop-tanks/shared';
import {
  CLUB_LIMITS,
  clubPhrase,
  dealDuels,
  dealTeams,
  FEWEST_FOR,
  isCurrent,
  isOrganiser,
  refuse,
  type dealSchema,
  type Hand,
} from '@tabletop-tanks/shared/club';
import {
  checkSetUp,
  isBotsOnly,
  keyOfPlayer,
  newCode,
  newToken,
  type MatchRecord,
  type SetUp,
} from '@tabletop-tanks/shared/match';
import type * as z from 'zod';
import type { ClubServices } from './services';
import type { Changed, ClubDraft, Member } from './store/club';
import { holds, isHere, isPlaying, memberOf } from './members';
import { ratingsIn, recordRefusal } from './record';
import { withReservedMatch } from './reserved-match';
import { TABLE_WAIT_MS } from './waits';

type Deal = z.output<typeof dealSchema>;

const TWO_TEAMS = [0, 1, 0, 1];

async function roomRefusal(services: ClubServices, club: ClubDraft, wanted: number): Promise<Refusal | null> {
  const tables = club.matches.filter(({ event, isCounted }) => event === null && !isCounted);
  const limit = CLUB_LIMITS.tables;
  return tables.length + wanted > limit
    ? clubPhrase('too-many-tables', { limit })
    : recordRefusal(services, club);
}

export async function openTable(
  services: ClubServices,
  club: ClubDraft,
  record: MatchRecord,
): Promise<Changed> {
  if (isBotsOnly(record.seats)) return refuse('table-needs-person');
  const refusal = await roomRefusal(services, club, 1);
  if (refusal) return fail(refusal);
  const dueAt = services.time.now() + Math.max(TABLE_WAIT_MS, record.clock?.turnMs ?? 0);
  const table = { code: record.code, event: null, isCounted: false, dueAt };
  return ok({ ...club, opened: [...club.opened, record], matches: [...club.matches, table] });
}

async function hasPlayedIn({ store }: ClubServices, member: Member, code: string): Promise<boolean> {
  const record = await store.find(code);
  return record !== null && [...record.seats, ...record.tenures].some((seat) => holds(member, seat));
}

/** Before the start, its host and its players may clear a table too. After it none of its players may, or they could dodge a loss. */
export async function clearTable(
  services: ClubServices,
  club: ClubDraft,
  member: Member,
  code: string,
): Promise<Changed> {
  const table = (await services.clubs.followed.live([club.id])).find(
    ({ summary, event }) => summary.code === code && event === null,
  );
  if (!table) return refuse('no-such-table');
  const isOwn =
    table.seats.some((seat) => holds(member, seat)) ||
    member.aliases.some((id) => table.hosts.includes(keyOfPlayer(id)));
  if (!isOrganiser(member) && !(isOwn && table.summary.phase === 'lobby')) return refuse('organisers-only');
  if (table.summary.phase !== 'lobby' && (await hasPlayedIn(services, member, code)))
    return refuse('own-table');
  return ok({ ...club, matches: club.matches.filter((match) => match.code !== code) });
}

function setUpFor(
  { games }: ClubServices,
  { game, preset }: Deal,
  seatCount: number,
): Result<SetUp, Refusal> {
  const seats = Array.from({ length: seatCount }, () => 'human' as const);
  return checkSetUp(games, {
    game,
    preset,
    seats,
    options: seatCount === TWO_TEAMS.length ? { teams: TWO_TEAMS } : {},
  });
}

async function handsFor(
  services: ClubServices,
  club: ClubDraft,
  request: Deal,
  players: readonly string[],
): Promise<Hand[]> {
  const dice = seededDice(newToken(services.entropy));
  if (request.teams) return dealTeams(players, dice, await ratingsIn(services, club, request.game));
  return dealDuels(players, dice, { seatsThree: setUpFor(services, request, 3).ok });
}

/** Deals the members who are here and not playing. Whoever asks is here. */
export async function deal(
  services: ClubServices,
  club: ClubDraft,
  dealer: Member,
  request: Deal,
): Promise<Changed> {
  const live = await services.clubs.followed.live([club.id]);
  const isCalled = (member: Member): boolean =>
    club.opened.some(({ seats }) => seats.some((seat) => holds(member, seat)));
  const free = club.members.filter(
    (member) =>
      isCurrent(member) &&
      (member.id === dealer.id || isHere(member)) &&
      !isPlaying(member, live) &&
      !isCalled(member),
  );
  const count = FEWEST_FOR[request.teams ? 'teams' : 'duels'];
  if (free.length < count) return refuse('too-few-here', { count });
  const hands = await handsFor(
    services,
    club,
    request,
    free.map(({ id }) => id),
  );
  const refusal = await roomRefusal(services, club, hands.length);
  if (refusal) return fail(refusal);
  let dealt = club;
  for (const hand of hands) {
    const setUp = setUpFor(services, request, hand.length);
    if (!setUp.ok) return setUp;
    dealt = withReservedMatch(services, dealt, {
      code: newCode(services.entropy),
      event: null,
      setUp: setUp.value,
      clock: request.clock,
      seats: hand.map((player) => memberOf(club, player ?? undefined) ?? 'normal'),
    });
  }
  return ok(dealt);
}

// Matches outside any club event: tables that any member may sit at, and deals ("Pair us up").
import type * as z from 'zod';
import { fail, ok, type Result } from '../basics/result';
import { seededDice } from '../engine/dice';
import { alternatingTeams } from '../engine/refit';
import { checkSetUp, draftMatch, type MatchRequest, type SetUp } from '../match/life/create';
import { isBotsOnly } from '../match/record';
import { newCode, newToken } from '../match/secrets';
import { clockOrDefault } from '../protocol/http';
import type { Refusal } from '../text/phrase';
import { refuse as refuseMatch } from '../text/phrases';
import { isCurrent, isOrganiser, type Changed, type ClubDraft, type Member } from './club';
import { dealDuels, dealParties, dealTeams, FEWEST_FOR, type Hand } from './deal';
import { CLUB_LIMITS } from './limits';
import { isPlaying, mayBeRated, TABLE_WAIT_MS, withReservedMatch } from './matches';
import { holds, isHere, memberOf } from './members';
import { clubPhrase, refuse } from './phrases';
import type { ClubPorts } from './ports';
import { ratingsIn, recordRefusal } from './ratings';
import type { dealSchema } from './requests';

type Deal = z.output<typeof dealSchema>;

async function limitRefusal(ports: ClubPorts, club: ClubDraft, wanted: number): Promise<Refusal | null> {
  const tables = club.matches.filter(({ event, isCounted }) => event === null && !isCounted);
  const limit = CLUB_LIMITS.tables;
  return tables.length + wanted > limit
    ? clubPhrase('too-many-tables', { limit })
    : recordRefusal(ports, club);
}

export async function openTable(
  ports: ClubPorts,
  club: ClubDraft,
  host: Member,
  { code, request, setUp }: { code: string; request: MatchRequest; setUp: SetUp },
): Promise<Changed> {
  if (request.public && !isOrganiser(host)) return refuseMatch('organiser-opens');
  const terms = { ...request, liveAim: request.liveAim && !mayBeRated(request) };
  const record = draftMatch(ports, code, terms, setUp, {
    host: host.id,
    club: { id: club.id, isEvent: false, isMembersOnly: !request.public },
  });
  if (isBotsOnly(record.seats)) return refuse('table-needs-person');
  const refusal = await limitRefusal(ports, club, 1);
  if (refusal) return fail(refusal);
  const dueAt = ports.time.now() + Math.max(TABLE_WAIT_MS, record.clock?.turnMs ?? 0);
  const table = { code, event: null, isCounted: false, dueAt };
  return ok({ ...club, newMatches: [...club.newMatches, record], matches: [...club.matches, table] });
}

/** The host and players may clear a table before it starts. After that no player may, as it would dodge a loss. */
export async function clearTable(
  { matches }: ClubPorts,
  club: ClubDraft,
  member: Member,
  code: string,
): Promise<Changed> {
  const table = club.matches.find((match) => match.code === code && match.event === null && !match.isCounted);
  const record = table && (await matches.find(code));
  if (!record) return refuse('no-such-table');
  const isLobby = record.phase === 'lobby';
  const hasPlayed = [...record.seats, ...record.tenures].some((seat) => holds(member, seat));
  const isHost = record.hosts.some((holder) => holds(member, { holder }));
  if (!isOrganiser(member) && !(isLobby && (hasPlayed || isHost))) return refuse('organisers-only');
  if (!isLobby && hasPlayed) return refuse('own-table');
  return ok({ ...club, matches: club.matches.filter((match) => match !== table) });
}

function setUpFor(
  { games }: ClubPorts,
  { game, preset, teams }: Deal,
  seatCount: number,
): Result<SetUp, Refusal> {
  const seats = Array.from({ length: seatCount }, () => 'human' as const);
  const options = teams && seatCount > 2 ? { teams: alternatingTeams(seatCount) } : {};
  return checkSetUp(games, { game, preset, seats, options });
}

async function handsFor(
  ports: ClubPorts,
  club: ClubDraft,
  players: string[],
  request: Deal,
): Promise<Hand[]> {
  const dice = seededDice(newToken(ports.entropy));
  const ratingOf = request.teams ? await ratingsIn(ports, club, request.game) : undefined;
  const forThree = setUpFor(ports, request, 3);
  if (forThree.ok && forThree.value.options.party) return dealParties(players, dice, ratingOf);
  return ratingOf
    ? dealTeams(players, dice, ratingOf)
    : dealDuels(players, dice, { seatsThree: forThree.ok });
}

/** Deals the dealer and the members who are here, unless they are already playing. */
export async function deal(
  ports: ClubPorts,
  club: ClubDraft,
  dealer: Member,
  request: Deal,
): Promise<Changed> {
  const live = await ports.store.tracked.uncounted([club.id]);
  const [connected, date] = [await ports.connectedPlayers(club.id), ports.time.date()];
  const isFree = (member: Member): boolean =>
    isCurrent(member) &&
    (member.id === dealer.id || isHere(member, connected, date)) &&
    !isPlaying(member, live, date) &&
    !club.newMatches.some(({ seats }) => seats.some((seat) => holds(member, seat)));
  const players = club.members.filter(isFree).map(({ id }) => id);
  const count = FEWEST_FOR[request.teams ? 'teams' : 'duels'];
  if (players.length < count) return refuse('too-few-here', { count });
  const hands = await handsFor(ports, club, players, request);
  const refusal = await limitRefusal(ports, club, hands.length);
  if (refusal) return fail(refusal);
  let dealt = club;
  for (const hand of hands) {
    const setUp = setUpFor(ports, request, hand.length);
    if (!setUp.ok) return setUp;
    dealt = withReservedMatch(ports, dealt, {
      code: newCode(ports.entropy),
      event: null,
      setUp: setUp.value,
      clock: clockOrDefault(request.clock, setUp.value.options),
      seats: hand.map((player) => memberOf(club, player ?? undefined) ?? 'normal'),
    });
  }
  return ok(dealt);
}

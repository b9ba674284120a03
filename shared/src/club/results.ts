// Applies what happened in a club's matches to the club: results, no-shows, abandoned matches and rulings.
import { uniq } from 'es-toolkit';
import { sideOf, sidesFor } from '../engine/seats';
import { awaitedSeats } from '../match/effects/inbox-items';
import { countMatch, DELETED_PLAYER, factsOf, type MatchRuling } from '../match/effects/results';
import type { MatchRecord } from '../match/record';
import { DamagedMatchError } from '../match/stored-data';
import { RULING_REASONS, type RulingReason } from '../protocol/room-state';
import type { ClubDraft, ClubMatch, ClubResult, MatchStatus, Roster } from './club';
import { changedRulings } from './event/counting';
import type { ClubEvent } from './event/event';
import { legEndingOf, withLegEnded, type LegEnding } from './event/updates';
import { isDue, isPlaying, noShowMs, TABLE_WAIT_MS } from './matches';
import { findMember, memberAt } from './members';
import type { ClubPorts } from './ports';

/** Former members and deleted players keep an id, so that their opponents keep their wins. */
function storedId(club: Roster, player: string | null): string | null {
  if (player === null || player.startsWith(DELETED_PLAYER)) return player;
  return findMember(club, player)?.id ?? null;
}

function resultOf(
  { time }: ClubPorts,
  club: Roster,
  event: string | null,
  record: MatchRecord,
  ruling: MatchRuling | null = null,
): ClubResult {
  const facts = factsOf(record, ruling);
  const participants = facts.participants.map((part) => ({ ...part, player: storedId(club, part.player) }));
  return { ...facts, participants, code: record.code, game: record.game, event, finishedAt: time.date() };
}

/** Counts a match that is decided before its end, for the club and for its players. */
function withForfeit(
  ports: ClubPorts,
  club: ClubDraft,
  event: string | null,
  record: MatchRecord,
  ruling: MatchRuling,
): ClubDraft {
  const { code, game } = record;
  const forfeits = countMatch(factsOf(record, ruling)).players.map((result) => ({ ...result, code, game }));
  return {
    ...club,
    newResults: [...club.newResults, resultOf(ports, club, event, record, ruling)],
    forfeits: [...club.forfeits, ...forfeits],
  };
}

/** Treats a damaged match as deleted. */
function findReadable({ matches }: ClubPorts, code: string): Promise<MatchRecord | null> {
  return matches.find(code).catch((error: unknown) => {
    if (error instanceof DamagedMatchError) return null;
    throw error;
  });
}

/** A player who is in another club match does not count as a no-show. */
async function isExcused({ store, time }: ClubPorts, club: Roster, { seats }: MatchRecord): Promise<boolean> {
  const inPlay = (await store.tracked.uncounted([club.id])).filter(
    ({ summary }) => summary.phase === 'playing',
  );
  return seats.some((seat) => {
    const member = memberAt(club, seat);
    return !seat.ready && member && isPlaying(member, inPlay, time.date());
  });
}

/** With two sides, the side to move loses. A paused match, or one with more sides, gets no result. */
function withTableAbandoned(ports: ClubPorts, club: ClubDraft, record: MatchRecord): ClubDraft {
  const sidesOf = (seats: readonly number[]): number[] =>
    uniq(seats.map((seat) => sideOf(sidesFor(record.options), seat)));
  const [sides, absent] = [sidesOf([...record.seats.keys()]), sidesOf(awaitedSeats(record))];
  const winner = sides.find((side) => !absent.includes(side));
  if (sides.length !== 2 || absent.length !== 1 || winner === undefined) return club;
  const rulings = [...club.rulings, { code: record.code, ruling: winner, reason: 'absent' as const }];
  return withForfeit(ports, { ...club, rulings }, null, record, winner);
}

async function applyMatchResult(
  ports: ClubPorts,
  club: ClubDraft,
  match: ClubMatch,
  status: MatchStatus | undefined,
): Promise<ClubDraft> {
  const [now, date] = [ports.time.now(), ports.time.date()];
  const replaceWith = (...next: ClubMatch[]): ClubDraft => ({
    ...club,
    matches: [...club.matches.filter((other) => other !== match), ...next],
  });
  const endLeg = (draft: ClubDraft, ending: LegEnding): ClubDraft => ({
    ...draft,
    events: draft.events.map((event) => withLegEnded(event, match.code, ending, date)),
  });
  const record = await findReadable(ports, match.code);
  if (!record) return endLeg(replaceWith(), { kind: 'lost' });
  const { outcome, phase, rematchCode } = record;
  const dueAt = now + TABLE_WAIT_MS;
  if (match.isCounted)
    return rematchCode === null
      ? replaceWith()
      : replaceWith({ code: rematchCode, event: null, isCounted: false, dueAt });
  if (outcome) {
    const result = resultOf(ports, club, match.event, record);
    const counted = replaceWith({ ...match, isCounted: true, dueAt });
    return endLeg({ ...counted, newResults: [...club.newResults, result] }, legEndingOf(countMatch(result)));
  }
  // The match started after its status was read.
  if (phase !== status?.phase) return club;
  if (phase === 'lobby' && (await isExcused(ports, club, record)))
    return replaceWith({ ...match, dueAt: now + noShowMs(ports, null) });
  if (phase === 'playing' && match.event === null) return withTableAbandoned(ports, replaceWith(), record);
  return endLeg(replaceWith(), {
    kind: 'deserted',
    by: phase === 'lobby' ? awaitedSeats(record) : record.toAct,
  });
}

/** Handles each match that is due, in the order in which they last changed. */
export async function applyMatchResults(
  ports: ClubPorts,
  club: ClubDraft,
  statuses: ReadonlyMap<string, MatchStatus>,
): Promise<ClubDraft> {
  const order = [...statuses.keys()];
  const due = club.matches
    .filter((match) => isDue(match, statuses.get(match.code), ports.time.now()))
    .sort((one, other) => order.indexOf(one.code) - order.indexOf(other.code));
  let current = club;
  for (const match of due) current = await applyMatchResult(ports, current, match, statuses.get(match.code));
  return current;
}

/** A match that is no longer in any pairing was struck out by an organiser. */
function reasonFor({ pairings }: ClubEvent, code: string): RulingReason {
  const pairing = pairings.find(({ legs }) => legs.some((leg) => leg.code === code));
  if (!pairing) return 'corrected';
  return RULING_REASONS.find((reason) => reason === pairing.ruling?.reason) ?? 'withdrawn';
}

/** Updates the club's results for every ruling that its club events have gained since `earlier`. */
export async function applyRulings(
  ports: ClubPorts,
  earlier: readonly ClubEvent[],
  club: ClubDraft,
): Promise<ClubDraft> {
  let current = club;
  for (const event of club.events) {
    const before = earlier.find(({ id }) => id === event.id) ?? event;
    for (const { code, ruling, isForfeit } of before === event ? [] : changedRulings(before, event)) {
      const record = isForfeit ? await findReadable(ports, code) : null;
      const rulings = [...current.rulings, { code, ruling, reason: reasonFor(event, code) }];
      current = record
        ? withForfeit(ports, { ...current, rulings }, event.id, record, ruling)
        : { ...current, rulings, overruled: [...current.overruled, { code, ruling }] };
    }
  }
  return current;
}

// Opening a club's matches, and how long the club waits for them.
import { DAY_MS, HOUR_MS } from '../basics/time';
import type { BotLevel } from '../engine/bot';
import { draftMatch, type MatchRequest, type SetUp } from '../match/life/create';
import { turnSecondsOf, type ClockControl } from '../protocol/http';
import type { ClubDraft, ClubMatch, MatchStatus, Member, UncountedMatch } from './club';
import { holds } from './members';
import type { ClubPorts } from './ports';

/** How long a table may take to fill, and a finished match to get a rematch. */
export const TABLE_WAIT_MS = HOUR_MS;
/** A started match is abandoned once it has no clock running and nobody has opened it for this long. */
const ABANDONED_MS = 7 * DAY_MS;
/** After this long without a move, a match's players are free to be put in another. */
const IDLE_MS = 15 * 60_000;

/** How long players have to take their reserved seats. Capped so that the lobby cannot expire first. */
export function noShowMs({ limits }: Pick<ClubPorts, 'limits'>, clock: ClockControl): number {
  const { noShowMinutes, keepDays } = limits;
  const turnMs = turnSecondsOf(clock) * 1000;
  const wait = turnMs >= DAY_MS ? turnMs : noShowMinutes * 60_000;
  return Math.ceil(keepDays > 0 ? Math.min(wait, Math.max(DAY_MS, keepDays * DAY_MS) / 2) : wait);
}

export function waitSecondsOf(ports: Pick<ClubPorts, 'limits'>, clock: ClockControl): number {
  return Math.ceil(noShowMs(ports, clock) / 1000);
}

/** Whether the club must act on a match: it has ended, been deleted, or been waited for long enough. */
export function isDue(
  { isCounted, dueAt }: Pick<ClubMatch, 'isCounted' | 'dueAt'>,
  status: MatchStatus | undefined,
  now: number,
): boolean {
  if (!status) return true;
  if (status.phase === 'playing')
    return status.wakeAt === null && (status.usedAt ?? now) < now - ABANDONED_MS;
  return dueAt <= now || (status.phase === 'finished' && (!isCounted || status.rematchCode !== null));
}

/** Whether a match is being played right now, as opposed to over days. */
export function isRealTime({ summary, turnMs, updatedAt }: UncountedMatch, date: number): boolean {
  return summary.phase !== 'finished' && turnMs < DAY_MS && date - updatedAt < IDLE_MS;
}

export function isPlaying(
  member: Pick<Member, 'id'>,
  matches: readonly UncountedMatch[],
  date: number,
): boolean {
  return matches.some((match) => isRealTime(match, date) && match.seats.some((seat) => holds(member, seat)));
}

/** As far as can be known before the match starts. */
export function mayBeRated({ seats, hints }: Pick<MatchRequest, 'seats' | 'hints'>): boolean {
  return !hints && seats.every((kind) => kind === 'human');
}

interface ReservedMatch {
  readonly code: string;
  readonly event: string | null;
  readonly setUp: SetUp;
  readonly clock: ClockControl;
  readonly seats: readonly (Member | BotLevel)[];
}

/** Opens a members-only match in which each seat is reserved for its player. */
export function withReservedMatch(
  ports: ClubPorts,
  club: ClubDraft,
  { code, event, setUp, clock, seats }: ReservedMatch,
): ClubDraft {
  const kinds = seats.map((seat) => (typeof seat === 'string' ? seat : 'human'));
  const reserved = seats.map((seat) => (typeof seat === 'string' ? null : { id: seat.id, name: seat.label }));
  const terms = { seats: kinds, clock, public: false, open: false, hints: false, aids: true };
  const record = draftMatch(ports, code, { ...terms, liveAim: !mayBeRated(terms) }, setUp, {
    reserved,
    club: { id: club.id, isEvent: event !== null, isMembersOnly: true },
  });
  const dueAt = ports.time.now() + noShowMs(ports, clock);
  return {
    ...club,
    newMatches: [...club.newMatches, record],
    matches: [...club.matches, { code, event, isCounted: false, dueAt }],
  };
}

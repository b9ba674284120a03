// A line of chat is read only by those who could read it when it was said.
import { uniq } from 'es-toolkit';
import { at } from '../../basics/lists';
import { sideOf, sidesFor, type Seat, type Side } from '../../engine/seats';
import { tauntIn, type ChatLine } from '../../protocol/chat';
import { teamSeatOf } from '../permissions';
import { isListed, type ChatAccess, type MatchRecord, type Visitor } from '../record';
import { isHeldBy, keyOfPlayer, keysOf, NOBODY, playersAmong, seatsOf } from '../seats/keys';
import { admitsAnyone, admitsSpectators, holdsSeat } from './audience';

const ROLE_CHANGES_KEPT = 200;

type Reader = Pick<Visitor, 'id' | 'keys' | 'shownKeys'>;

/** The side whose own chat and pointing reach this visitor, if any. */
export function teamSideOf(record: MatchRecord, visitor: Pick<Visitor, 'keys'>): Side | null {
  const state = record.header?.state ?? {};
  const seat = teamSeatOf(state, seatsOf(record, visitor));
  return seat === null ? null : sideOf(state, seat);
}

/**
 * The seats in this visitor's team chat, including their own. Empty if no partner could read it, because each is a
 * bot, a free seat, or someone who also plays for another side.
 */
export function teamChatSeats(record: MatchRecord, visitor: Pick<Visitor, 'keys'>): Seat[] {
  const side = teamSideOf(record, visitor);
  if (side === null) return [];
  const reads = (key: string): boolean => key !== NOBODY && teamSideOf(record, { keys: [key] }) === side;
  const seats = record.seats.flatMap((occupant, seat) => (keysOf(occupant).some(reads) ? [seat] : []));
  return seats.length > 1 ? seats : [];
}

export function isOnTeamOf(record: MatchRecord, visitor: Reader, seat: Seat | null): boolean {
  return seat !== null && teamSideOf(record, visitor) === sideOf(sidesFor(record.options), seat);
}

/** Spectators never see the players' chat. Players see the spectators' only in the lobby and after the end. */
export function maySee(
  record: MatchRecord,
  visitor: Reader,
  { channel, number, seat, isInLobby }: ChatLine,
): boolean {
  const { sinceRole, sinceOpening, earlyVisitors } = record.chatAccess;
  const holders = seatsOf(record, visitor).flatMap((own) => at(record.seats, own).holder ?? []);
  const isSinceRole = (holders.length > 0 ? holders : visitor.keys).every(
    (key) => number > (sinceRole[key] ?? 0),
  );
  const isSinceOpening = number > (earlyVisitors[visitor.id] ?? sinceOpening);
  if (channel === 'team') return isSinceRole && isOnTeamOf(record, visitor, seat);
  const couldHelp = record.phase !== 'finished' && isInLobby !== true;
  if (holders.length === 0)
    return (
      channel === 'spectators' && isSinceRole && isSinceOpening && !(couldHelp && holdsSeat(record, visitor))
    );
  if (channel === 'players') return isSinceRole;
  return !couldHelp && (record.phase === 'finished' || isSinceRole || isSinceOpening);
}

/** The seated players for whom a new line counts as unread. A taunt never does. */
export function readersOf(record: MatchRecord, speaker: Visitor, line: ChatLine): string[] {
  if (tauntIn(line)) return [];
  const others = record.seats.filter((seat) => !isHeldBy(seat, speaker.keys));
  return uniq(playersAmong(others.flatMap(keysOf))).filter((player) =>
    maySee(record, { id: '', keys: [keyOfPlayer(player)], shownKeys: [] }, line),
  );
}

function holdersOf({ seats }: MatchRecord): string[] {
  return seats.flatMap(({ holder }) => holder ?? []);
}

function reachOf(record: MatchRecord): number {
  return [admitsSpectators, admitsAnyone, isListed].filter((reaches) => reaches(record)).length;
}

function withRoleChanges(before: MatchRecord, after: MatchRecord, last: number): ChatAccess['sinceRole'] {
  const [were, are] = [holdersOf(before), holdersOf(after)];
  const hasJoinedTeam = (key: string): boolean =>
    ![null, teamSideOf(before, { keys: [key] })].includes(teamSideOf(after, { keys: [key] }));
  const changed = [...were, ...are].filter(
    (key) => were.includes(key) !== are.includes(key) || hasJoinedTeam(key),
  );
  const all = Object.entries({
    ...before.chatAccess.sinceRole,
    ...Object.fromEntries(changed.map((key) => [key, last])),
  });
  return Object.fromEntries(
    all.filter(([key], index) => are.includes(key) || index >= all.length - ROLE_CHANGES_KEPT),
  );
}

/** When a change of seats or settings lets someone into a chat, hides its earlier lines from them. */
export function withChatAccess(
  before: MatchRecord,
  after: MatchRecord,
  lines: readonly ChatLine[],
  present: Iterable<Visitor>,
): MatchRecord {
  const last = lines.at(-1)?.number;
  if (last === undefined) return after;
  // Revoking keys has already updated the chat access.
  const isSettled = after.chatAccess !== before.chatAccess;
  const access = isSettled
    ? after.chatAccess
    : { ...before.chatAccess, sinceRole: withRoleChanges(before, after, last) };
  if (reachOf(after) <= reachOf(before)) return { ...after, chatAccess: access };
  const known = [...[...present].map(({ id }) => id), ...lines.map(({ author }) => author)];
  const earlyVisitors = Object.fromEntries(
    known.map((id) => [id, access.earlyVisitors[id] ?? access.sinceOpening]),
  );
  return { ...after, chatAccess: { ...access, sinceOpening: last, earlyVisitors } };
}

// A line of chat is read only by those who could read it when it was said.
import type { Seat } from '../engine/seats';
import { sideOf, sidesFor, type Side } from '../engine/sides';
import type { ChatLine } from '../protocol/chat';
import { admitsSpectators, isSpectator } from './audience';
import { teamSeatOf } from './permissions';
import { isListed, seatsOf, type ChatAccess, type MatchRecord, type Visitor } from './record';

const ROLE_CHANGES_KEPT = 200;

/** The side whose own chat and pointing reach this visitor, if any. */
export function teamSideOf(record: MatchRecord, visitor: Pick<Visitor, 'tokenHash'>): Side | null {
  const position = record.header?.state ?? {};
  const seat = teamSeatOf(position, seatsOf(record, visitor));
  return seat === null ? null : sideOf(position, seat);
}

export function isOnTeamOf(record: MatchRecord, visitor: Visitor, seat: Seat | null): boolean {
  return seat !== null && teamSideOf(record, visitor) === sideOf(sidesFor(record.options), seat);
}

/** Spectators never see the players' chat. Players see all of the spectators' once it can no longer help them. */
export function maySee(record: MatchRecord, visitor: Visitor, { channel, number, seat }: ChatLine): boolean {
  const { sinceRole, sinceOpening, earlyVisitors } = record.chatAccess;
  const isSinceRole = number > (sinceRole[visitor.tokenHash ?? ''] ?? 0);
  if (channel === 'team') return isSinceRole && isOnTeamOf(record, visitor, seat);
  if (!isSpectator(record, visitor)) return channel === 'players' ? isSinceRole : record.phase === 'finished';
  return channel === 'spectators' && isSinceRole && number > (earlyVisitors[visitor.id] ?? sinceOpening);
}

function playersOf({ seats }: MatchRecord): string[] {
  return seats.flatMap(({ tokenHash }) => tokenHash ?? []);
}

function reachOf(record: MatchRecord): number {
  return isListed(record) ? 2 : admitsSpectators(record) ? 1 : 0;
}

function withRoleChanges(before: MatchRecord, after: MatchRecord, last: number): ChatAccess['sinceRole'] {
  const [were, are] = [playersOf(before), playersOf(after)];
  const hasJoinedTeam = (tokenHash: string): boolean =>
    ![null, teamSideOf(before, { tokenHash })].includes(teamSideOf(after, { tokenHash }));
  const changed = [...were, ...are].filter(
    (hash) => were.includes(hash) !== are.includes(hash) || hasJoinedTeam(hash),
  );
  const all = Object.entries({
    ...before.chatAccess.sinceRole,
    ...Object.fromEntries(changed.map((hash) => [hash, last])),
  });
  return Object.fromEntries(
    all.filter(([hash], index) => are.includes(hash) || index >= all.length - ROLE_CHANGES_KEPT),
  );
}

/** Shuts the lines so far to whoever a change of seats or settings lets into a chat. */
export function withChatAccess(
  before: MatchRecord,
  after: MatchRecord,
  lines: readonly ChatLine[],
  present: Iterable<Visitor>,
): MatchRecord {
  const last = lines.at(-1)?.number;
  if (last === undefined) return after;
  const access = { ...before.chatAccess, sinceRole: withRoleChanges(before, after, last) };
  if (reachOf(after) <= reachOf(before)) return { ...after, chatAccess: access };
  const known = [...[...present].map(({ id }) => id), ...lines.map(({ author }) => author)];
  const earlyVisitors = Object.fromEntries(
    known.map((id) => [id, access.earlyVisitors[id] ?? access.sinceOpening]),
  );
  return { ...after, chatAccess: { ...access, sinceOpening: last, earlyVisitors } };
}

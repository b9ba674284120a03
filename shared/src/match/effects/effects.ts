// The inbox items and alerts that follow from a change to a match. They are stored in the same transaction.
import { isEqual } from 'es-toolkit';
import type { AlertKind } from '../../protocol/players';
import type { MatchRecord } from '../record';
import { awaitedPlayers, inboxItemsOf, type InboxItem } from './inbox-items';

/** The deadline alert is due when this share of the turn is left, or half a day if that is less. */
const NEAR = { share: 0.25, mostMs: 12 * 3_600_000 };

export interface Alert {
  readonly player: string;
  readonly kind: AlertKind;
  /** In service time. If missing, the alert is due at once. */
  readonly dueAt?: number;
}

export interface Effects {
  /** The inbox items that are new, or have changed by more than whose turn it is. */
  readonly inbox: readonly InboxItem[];
  /** The players who no longer have a part in the match. */
  readonly removeFromInbox: readonly string[];
  /** The players whose scheduled alerts are out of date. The sender itself drops an alert for a past turn. */
  readonly cancelAlertsOf: readonly string[];
  readonly alerts: readonly Alert[];
}

const NONE: Effects = { inbox: [], removeFromInbox: [], cancelAlertsOf: [], alerts: [] };

interface PlayerView {
  readonly record: MatchRecord;
  readonly entry: InboxItem;
}

function isSameTurn(before: PlayerView | undefined, { record, entry }: PlayerView): boolean {
  return (
    before?.record.phase === record.phase &&
    before.entry.standing === entry.standing &&
    before.entry.deadline === entry.deadline
  );
}

function nudgeOf({ record, entry }: PlayerView): string | undefined {
  return record.waits.find(
    ({ seat, seq, stage }) => stage !== 'away' && seq === record.seq && entry.seats.includes(seat),
  )?.stage;
}

function alertKindFor(
  before: PlayerView | undefined,
  after: PlayerView,
  isNewMatch: boolean,
): AlertKind | null {
  const { record, entry } = after;
  if (!before) {
    if (!isNewMatch || entry.standing !== 'your-turn') return null;
    return record.seats.some(({ isReserved }) => isReserved) ? 'ready' : 'challenge';
  }
  if (isSameTurn(before, after))
    return [undefined, nudgeOf(before)].includes(nudgeOf(after)) ? null : 'nudge';
  if (record.phase === 'finished') return entry.result && 'end';
  if (record.phase === 'lobby') return null;
  if (entry.standing === 'your-turn') return 'turn';
  return before.record.phase === 'lobby' && entry.standing === 'waiting' ? 'start' : null;
}

function deadlineAlert({ record: { clock }, entry: { player, deadline } }: PlayerView): Alert[] {
  if (!clock || deadline === null) return [];
  return [
    {
      player,
      kind: 'deadline',
      dueAt: Math.floor(deadline - Math.min(NEAR.mostMs, clock.turnMs * NEAR.share)),
    },
  ];
}

/** True of nearly every move, which then writes to no inbox. */
function hasSameSeating(before: MatchRecord | null, after: MatchRecord): boolean {
  return (['phase', 'seats', 'tenures', 'hosts'] as const).every((part) => before?.[part] === after[part]);
}

function viewsOf(record: MatchRecord | null): Map<string, PlayerView> {
  return new Map(record ? inboxItemsOf(record).map((entry) => [entry.player, { record, entry }]) : []);
}

/** `before` is null for a new match. A player who has it on screen gets no alert, except one for the deadline. */
export function effectsOf(
  before: MatchRecord | null,
  after: MatchRecord,
  isLooking: (player: string) => boolean,
): Effects {
  const [were, are] = [viewsOf(before), viewsOf(after)];
  if (were.size + are.size === 0) return NONE;
  const views = [...are.values()].map((now) => ({ now, then: were.get(now.entry.player) }));
  const turned = views.filter(({ now, then }) => !isSameTurn(then, now));
  const gone = [...were.keys()].filter((player) => !are.has(player));
  const alerts = views.flatMap(({ now, then }): Alert[] => {
    const [kind, { player }] = [alertKindFor(then, now, before === null), now.entry];
    return kind && !isLooking(player) ? [{ player, kind }] : [];
  });
  const changed = hasSameSeating(before, after)
    ? []
    : views.filter(({ now, then }) => !isEqual(then?.entry, now.entry));
  const outdated = turned.filter(
    ({ then }) => then && (then.entry.deadline !== null || then.record.phase !== after.phase),
  );
  return {
    inbox: changed.map(({ now }) => now.entry),
    removeFromInbox: gone,
    cancelAlertsOf: [...gone, ...outdated.map(({ now }) => now.entry.player)],
    alerts: [...alerts, ...turned.flatMap(({ now }) => deadlineAlert(now))],
  };
}

/** A faster `effectsOf` for a move: during play with no clock, the only possible effect is a turn alert. */
export function effectsOfEntry(
  before: MatchRecord,
  after: MatchRecord,
  isLooking: (player: string) => boolean,
): Effects {
  if (after.clock || after.phase !== 'playing') return effectsOf(before, after, isLooking);
  const awaitedBefore = awaitedPlayers(before);
  const alerts = awaitedPlayers(after)
    .filter((player) => !awaitedBefore.includes(player) && !isLooking(player))
    .map((player): Alert => ({ player, kind: 'turn' }));
  return { ...NONE, alerts };
}

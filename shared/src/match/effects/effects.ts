// What must follow from a change to a match. The store writes it in the same transaction as the change.
import { isEqual } from 'es-toolkit';
import type { AlertKind } from '../../protocol/players';
import { awaitedPlayers, type InboxEntry, inboxEntriesOf } from './inbox-entries';
import type { MatchRecord } from '../record';

/** A deadline is near when this share of the turn is left, or half a day if that is less. */
const NEAR = { share: 0.25, mostMs: 12 * 3_600_000 };

export interface Alert {
  readonly player: string;
  readonly kind: AlertKind;
  /** In service time. Left out, it is due at once. */
  readonly dueAt?: number;
}

export interface Effects {
  /** The places that are new, or have changed by more than a move. */
  readonly places: readonly InboxEntry[];
  /** The players who no longer have one. */
  readonly gone: readonly string[];
  /** The players whose planned alerts no longer hold. One of a turn that has passed is dropped by its sender. */
  readonly voided: readonly string[];
  readonly alerts: readonly Alert[];
}

const NONE: Effects = { places: [], gone: [], voided: [], alerts: [] };

interface Moment {
  readonly record: MatchRecord;
  readonly place: InboxEntry;
}

function isSameTurn(before: Moment | undefined, { record, place }: Moment): boolean {
  return (
    before?.record.phase === record.phase &&
    before.place.standing === place.standing &&
    before.place.deadline === place.deadline
  );
}

function nudgeOf({ record, place }: Moment): string | undefined {
  return record.waits.find(
    ({ seat, seq, stage }) => stage !== 'away' && seq === record.seq && place.seats.includes(seat),
  )?.stage;
}

function newsFor(before: Moment | undefined, after: Moment, isNewMatch: boolean): AlertKind | null {
  const { record, place } = after;
  if (!before) {
    if (!isNewMatch || place.standing !== 'your-turn') return null;
    return record.seats.some(({ isReserved }) => isReserved) ? 'ready' : 'challenge';
  }
  if (isSameTurn(before, after))
    return [undefined, nudgeOf(before)].includes(nudgeOf(after)) ? null : 'nudge';
  if (record.phase === 'finished') return place.result && 'end';
  if (record.phase === 'lobby') return null;
  if (place.standing === 'your-turn') return 'turn';
  return before.record.phase === 'lobby' && place.standing === 'waiting' ? 'start' : null;
}

function deadlineAlert({ record: { clock }, place: { player, deadline } }: Moment): Alert[] {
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
function isSameTable(before: MatchRecord | null, after: MatchRecord): boolean {
  return (['phase', 'seats', 'tenures', 'hosts'] as const).every((part) => before?.[part] === after[part]);
}

function momentsOf(record: MatchRecord | null): Map<string, Moment> {
  return new Map(record ? inboxEntriesOf(record).map((place) => [place.player, { record, place }]) : []);
}

/** `before` is null for a new match. Whoever is looking gets no alert now, though their deadline's is still planned. */
export function effectsOf(
  before: MatchRecord | null,
  after: MatchRecord,
  isLooking: (player: string) => boolean,
): Effects {
  const [were, are] = [momentsOf(before), momentsOf(after)];
  if (were.size + are.size === 0) return NONE;
  const moments = [...are.values()].map((now) => ({ now, then: were.get(now.place.player) }));
  const turned = moments.filter(({ now, then }) => !isSameTurn(then, now));
  const gone = [...were.keys()].filter((player) => !are.has(player));
  const news = moments.flatMap(({ now, then }): Alert[] => {
    const [kind, { player }] = [newsFor(then, now, before === null), now.place];
    return kind && !isLooking(player) ? [{ player, kind }] : [];
  });
  const changed = isSameTable(before, after)
    ? []
    : moments.filter(({ now, then }) => !isEqual(then?.place, now.place));
  const outdated = turned.filter(
    ({ then }) => then && (then.place.deadline !== null || then.record.phase !== after.phase),
  );
  return {
    places: changed.map(({ now }) => now.place),
    gone,
    voided: [...gone, ...outdated.map(({ now }) => now.place.player)],
    alerts: [...news, ...turned.flatMap(({ now }) => deadlineAlert(now))],
  };
}

/** As `effectsOf`, but cheaper: while play goes on with no clock, an entry can only make it someone's turn. */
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
  return { places: [], gone: [], voided: [], alerts };
}

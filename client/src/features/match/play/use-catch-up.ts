// Shows a returning player the moves that they missed.
import { effect, untracked, useSignal, type ReadonlySignal } from '@preact/signals';
import { isRound, type EntryNotice } from '@tabletop-tanks/shared/engine/log';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Timeline } from '../../../board/playback/timeline';
import { isVisible } from '../../../board/playback/visibility';
import type { Session } from '../../../data/session/session';
import { useTimeout } from '../../../ui/controls';

const MOST_ENTRIES = 24;
const MAX_WAIT_MS = 1500;
/** With a turn clock this short, replaying missed moves would use up the turn. */
const HURRIED_SECONDS = 120;

/** The entries after `from`, up to `to`. */
export interface Missed {
  readonly from: number;
  readonly to: number;
}

/** False while a returning player's missed moves load, so that the page opens where they left off. */
export function useEarlierMoves(session: Session): boolean {
  const [live, { seats, id }] = [session.live.value, session.role.value];
  const wasReady = useRef(false);
  const [hasTimedOut, setTimedOut] = useState(false);
  useTimeout(() => setTimedOut(true), live && MAX_WAIT_MS, [live === null]);
  if (wasReady.current || !live) return wasReady.current;
  const { steps, isDelayed } = session.history;
  const isBehind = id === '' || (seats.length > 0 && session.seenSeq.value < live.seq);
  wasReady.current = !isBehind || steps.value.length >= live.seq || isDelayed.value || hasTimedOut;
  return wasReady.current;
}

/** A round does not count: its orders were given before it was played, so it may not have been seen. */
function isOwnMove(entry: EntryNotice, seats: readonly Seat[]): boolean {
  return !isRound(entry) && entry.by === 'person' && seats.includes(entry.seat);
}

function missedSince(session: Session, seen: number, to: number): Missed | null {
  const { seats } = session.role.peek();
  const lastOwn = session.history.steps.peek().findLast(({ entry }) => isOwnMove(entry, seats));
  const from = Math.max(seen, lastOwn?.entry.seq ?? 0, to - MOST_ENTRIES);
  return from < to ? { from, to } : null;
}

function mayReplayMissed(session: Session, { cursor, playback }: Timeline): boolean {
  const turnSeconds = session.room.peek()?.turnSeconds ?? 0;
  const isHurried = turnSeconds > 0 && turnSeconds <= HURRIED_SECONDS;
  return playback.isAnimated && !isHurried && cursor.peek() === null && !session.pending.peek();
}

/** Returns the range of missed entries, until this device's next move. */
export function useCatchUp(session: Session, timeline: Timeline): ReadonlySignal<Missed | null> {
  const missed = useSignal<Missed | null>(null);
  useLayoutEffect(() => {
    let wasVisible = false;
    return effect(() => {
      const [live, { seats }, seen] = [session.live.value, session.role.value, session.seenSeq.peek()];
      const isWatched = wasVisible && live?.entry?.seq === seen + 1;
      wasVisible = isVisible.value;
      if (!live || !wasVisible || live.seq <= seen) return;
      if (live.entry && (isRound(live.entry) || isOwnMove(live.entry, seats))) missed.value = null;
      if (seats.length > 0 && !isWatched) {
        if (session.history.steps.value.length < live.seq) return;
        const gap = missedSince(session, seen, live.seq);
        missed.value = gap && { ...gap, from: Math.min(gap.from, missed.peek()?.from ?? Infinity) };
        timeline.follow(session.history.cueAt(live.seq));
        if (gap && mayReplayMissed(session, timeline)) untracked(() => timeline.catchUpFrom(gap.from));
      }
      session.seenSeq.value = live.seq;
    });
  }, [session, timeline]);
  return missed;
}

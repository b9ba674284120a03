import { range } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Entry } from '../../engine/log';
import type { Seat } from '../../engine/seats';
import { TIMEOUTS_TO_FORFEIT } from '../../protocol/room-state';
import type { Clock, MatchRecord } from '../record';

export function newClock(turnMs: number, seatCount: number): Clock {
  return {
    turnMs,
    turn: -1,
    deadline: 0,
    pausedAt: null,
    timeouts: range(seatCount).map(() => 0),
    isOverrun: false,
  };
}

export function isPaused({ clock, phase }: Pick<MatchRecord, 'clock' | 'phase'>): boolean {
  return phase === 'playing' && clock !== null && clock.pausedAt !== null;
}

export function isClockRunning(record: MatchRecord): boolean {
  return record.phase === 'playing' && record.clock !== null && !isPaused(record);
}

/** Null unless a person's time is being counted. */
export function timeLeft({ clock, phase, toAct, seats }: MatchRecord, now: number): number | null {
  if (!clock || phase !== 'playing' || toAct.every((seat) => at(seats, seat).kind !== 'human')) return null;
  // After a crash, time resumes from the last heartbeat, which may be just before the turn began.
  return clock.isOverrun ? 0 : Math.min(clock.turnMs, Math.max(0, clock.deadline - (clock.pausedAt ?? now)));
}

export function isOverdue(record: MatchRecord, now: number): boolean {
  return isClockRunning(record) && timeLeft(record, now) === 0;
}

export function mustForfeit({ timeouts, isOverrun }: Clock, seat: Seat): boolean {
  return !isOverrun && at(timeouts, seat) + 1 >= TIMEOUTS_TO_FORFEIT;
}

/** A new turn gets the full time. */
export function clockAtTurn(clock: Clock, turn: number, now: number): Clock {
  return turn === clock.turn
    ? clock
    : { ...clock, turn, deadline: (clock.pausedAt ?? now) + clock.turnMs, isOverrun: false };
}

/** A timeout counts once, however many entries finish the turn. A turn that the person finishes resets the count. */
export function clockAfterEntry(clock: Clock, { seat, by }: Entry, turnAfter: number): Clock {
  if (by === 'timeout' && !clock.isOverrun)
    return { ...clock, isOverrun: true, timeouts: clock.timeouts.with(seat, at(clock.timeouts, seat) + 1) };
  return by === 'person' && turnAfter !== clock.turn
    ? { ...clock, timeouts: clock.timeouts.with(seat, 0) }
    : clock;
}

export function paused(clock: Clock, now: number): Clock {
  return { ...clock, pausedAt: clock.pausedAt ?? now };
}

export function resumed(clock: Clock, now: number): Clock {
  return { ...clock, deadline: clock.deadline + now - (clock.pausedAt ?? now), pausedAt: null };
}

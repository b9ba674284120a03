import { range } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Round } from '../../engine/log';
import type { Mover } from '../../engine/order';
import { PARTY } from '../../engine/party';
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

/** How long the clock has yet to stand still while the last round is shown. */
export function timeHeld({ clock }: MatchRecord, now: number): number {
  return clock ? Math.max(0, clock.deadline - clock.turnMs - (clock.pausedAt ?? now)) : 0;
}

export function isOverdue(record: MatchRecord, now: number): boolean {
  return isClockRunning(record) && timeLeft(record, now) === 0;
}

/** Whether the seat forfeits if this turn runs out. In a party nobody does. */
export function mustForfeit({ clock, options }: Pick<MatchRecord, 'clock' | 'options'>, seat: Seat): boolean {
  return !!clock && !options.party && !clock.isOverrun && at(clock.timeouts, seat) + 1 >= TIMEOUTS_TO_FORFEIT;
}

/** Whether a bot gives the orders of a person who has missed several rounds. */
export function hasStandIn(clock: Clock | null, seat: Seat): boolean {
  return (clock?.timeouts[seat] ?? 0) >= PARTY.missesToStandIn;
}

export function withoutTimeouts(clock: Clock | null, seat: Seat): Clock | null {
  return clock && { ...clock, timeouts: clock.timeouts.with(seat, 0) };
}

/** A new turn gets the full time. */
export function clockAtTurn(clock: Clock, turn: number, now: number): Clock {
  return turn === clock.turn
    ? clock
    : { ...clock, turn, deadline: (clock.pausedAt ?? now) + clock.turnMs, isOverrun: false };
}

/** A timeout counts once, however many entries finish the turn. A turn that the person finishes resets the count. */
export function clockAfterMove(clock: Clock, { seat, by }: Mover, turnAfter: number): Clock {
  if (by === 'timeout' && !clock.isOverrun)
    return { ...clock, isOverrun: true, timeouts: clock.timeouts.with(seat, at(clock.timeouts, seat) + 1) };
  return by === 'person' && turnAfter !== clock.turn
    ? { ...clock, timeouts: clock.timeouts.with(seat, 0) }
    : clock;
}

/** Counts a timeout for each seat that was to act and gave no order of its own. */
export function clockAfterRound(clock: Clock, { orders }: Round, toAct: readonly Seat[]): Clock {
  const hasMissed = (seat: Seat): boolean =>
    toAct.includes(seat) && !orders.some((order) => order.seat === seat && order.by !== 'timeout');
  return { ...clock, timeouts: clock.timeouts.map((count, seat) => (hasMissed(seat) ? count + 1 : 0)) };
}

export function paused(clock: Clock, now: number): Clock {
  return { ...clock, pausedAt: clock.pausedAt ?? now };
}

export function resumed(clock: Clock, now: number): Clock {
  return { ...clock, deadline: clock.deadline + now - (clock.pausedAt ?? now), pausedAt: null };
}

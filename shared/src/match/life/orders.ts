// The sealed orders of the open round. Each is stored with its seat, and leaves the match only in the round's entry.
import { isEqual } from 'es-toolkit';
import { at, patchAt } from '../../basics/lists';
import type { BotLevel } from '../../engine/bot';
import type { Order } from '../../engine/order';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import type { Refusal } from '../../text/phrase';
import { phrase } from '../../text/phrases';
import type { MatchRecord } from '../record';
import { hasStandIn, withoutTimeouts } from './clock';
import type { MatchRepository } from './repository';

type MatchNow = Pick<MatchRepository, 'record' | 'rules' | 'state' | 'lastRound'>;

const STAND_IN: BotLevel = 'normal';

/** In seat order. The order of a seat that has since left is dropped. */
export function sealedOrders({ record, rules, state }: MatchNow): Order[] {
  if (!state) return [];
  return rules.toAct(state).flatMap((seat) => {
    const { order } = at(record.seats, seat);
    return order?.turn === rules.turn(state) ? [{ seat, by: order.by, intent: order.intent }] : [];
  });
}

/** A person's own order also dismisses the bot that stood in for them. */
export function withOrder(record: MatchRecord, turn: number, { seat, by, intent }: Order): MatchRecord {
  return {
    ...record,
    seats: patchAt(record.seats, seat, { order: { turn, by, intent } }),
    clock: by === 'person' ? withoutTimeouts(record.clock, seat) : record.clock,
  };
}

export interface AwaitedBot extends Pick<Order, 'seat' | 'by'> {
  readonly level: BotLevel;
}

/** The bots that have yet to order, with those that stand in for people. */
export function awaitedBots({ toAct, seats, clock }: MatchRecord): AwaitedBot[] {
  return toAct.flatMap((seat): AwaitedBot[] => {
    const { kind } = at(seats, seat);
    if (kind !== 'human') return [{ seat, by: 'bot', level: kind }];
    return hasStandIn(clock, seat) ? [{ seat, by: 'timeout', level: STAND_IN }] : [];
  });
}

/** A resignation adds an entry in mid-round, so any `seq` since the last round is good. */
export function seqRefusal(
  { record, lastRound }: MatchNow,
  ownSeats: readonly Seat[],
  { seq, intent }: Requests['act'],
): Refusal | null {
  if (seq >= lastRound && seq <= record.seq) return null;
  const hasCounted = ownSeats.some((seat) => isEqual(at(record.seats, seat).order?.intent, intent));
  return seq > record.seq || hasCounted ? phrase('stale', { given: seq, seq: record.seq }) : phrase('late');
}

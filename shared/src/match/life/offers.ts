// A draw or a pause needs a yes from every person who is still playing. One no ends an offer, or a pause.
import { uniq } from 'es-toolkit';
import { endingIntentSchema } from '../../engine/ending';
import { moversOf, type Entry } from '../../engine/log';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import { ownContenders, peopleAmong, wouldCarry, type OfferKind } from '../permissions';
import type { MatchRecord, Offers } from '../record';
import type { RequestContext } from './change';
import { paused, resumed } from './clock';

/** For a request that `offerRefusal` allows. An agreed draw is not handled here, because it is an entry in the log. */
export function withAnswer(
  context: RequestContext,
  { kind, agree }: Requests['offer'],
  now: number,
): MatchRecord {
  const { record } = context;
  const { clock, offers } = record;
  const withOffer = (seats: readonly Seat[]): MatchRecord => ({
    ...record,
    offers: { ...offers, [kind]: seats },
  });
  if (!agree) return { ...withOffer([]), clock: clock && kind === 'pause' ? resumed(clock, now) : clock };
  if (kind === 'pause' && wouldCarry(context, kind)) return withPause(record, now);
  return withOffer(uniq([...offers[kind], ...ownContenders(context)]));
}

/** Moving without having agreed declines an offer. Resigning leaves it open for the others. */
export function offersAfterEntry(offers: Offers, entry: Entry): Offers {
  const { draw, pause } = offers;
  if (draw.length + pause.length === 0) return offers;
  const moves = moversOf(entry).filter(({ intent }) => !endingIntentSchema.safeParse(intent).success);
  if (moves.length === 0) return offers;
  const remaining = (agreed: readonly Seat[]): readonly Seat[] =>
    moves.some(({ seat, by }) => by === 'person' && !agreed.includes(seat)) ? [] : agreed;
  return { draw: remaining(draw), pause: remaining(pause) };
}

/** Whether everyone has agreed. That can also become true when the last person to answer drops out. */
export function isAgreed(
  { seats, offers, phase }: MatchRecord,
  contenders: readonly Seat[],
  kind: OfferKind,
): boolean {
  const people = peopleAmong(seats, contenders);
  return phase === 'playing' && people.length > 0 && people.every((seat) => offers[kind].includes(seat));
}

export function withPause(record: MatchRecord, now: number): MatchRecord {
  return {
    ...record,
    offers: { ...record.offers, pause: [] },
    clock: record.clock && paused(record.clock, now),
  };
}

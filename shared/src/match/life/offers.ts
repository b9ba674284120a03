// A draw or a pause needs a yes from every person who is still playing. One no ends an offer, or a pause.
import { uniq } from 'es-toolkit';
import { departureSchema } from '../../engine/ending';
import type { Entry } from '../../engine/log';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import type { RequestContext } from './change';
import { paused, resumed } from './clock';
import { ownContenders, peopleAmong, wouldCarry, type OfferKind } from '../permissions';
import type { MatchRecord, Offers } from '../record';

/** For a request that `offerRefusal` allows, and that does not agree a draw: that is an entry in the log. */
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

/** Playing on without saying yes is a no. Resigning leaves it to the others. */
export function offersAfterEntry(offers: Offers, { seat, by, intent }: Entry): Offers {
  const { draw, pause } = offers;
  if (draw.length + pause.length === 0 || departureSchema.safeParse(intent).success) return offers;
  const standing = (agreed: readonly Seat[]): readonly Seat[] =>
    by === 'person' && !agreed.includes(seat) ? [] : agreed;
  return { draw: standing(draw), pause: standing(pause) };
}

/** Whether an offer has every yes that it needs, as when the one who had not answered has dropped out. */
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

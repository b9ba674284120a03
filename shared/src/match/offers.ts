// A draw or a pause needs a yes from every person who is still playing. One no ends an offer, or a pause.
import { at, ok, refuse, type Entry, type Requests, type Seat } from '@tabletop-tanks/shared';
import { isClockRunning, paused, resumed } from './clock';
import { seatsOf, type MatchRecord, type Offers, type Visitor } from './record';
import type { Change } from './seating';

export function peopleAmong({ seats }: MatchRecord, contenders: readonly Seat[]): Seat[] {
  return contenders.filter((seat) => at(seats, seat).kind === 'human' && at(seats, seat).tokenHash !== null);
}

export function answerOffer(
  record: MatchRecord,
  visitor: Visitor,
  { kind, agree }: Requests['offer'],
  contenders: readonly Seat[],
  now: number,
): Change {
  const { clock, offers } = record;
  const ownSeats = seatsOf(record, visitor).filter((seat) => contenders.includes(seat));
  const people = peopleAmong(record, contenders);
  const withOffer = (seats: readonly Seat[]): MatchRecord => ({
    ...record,
    offers: { ...offers, [kind]: seats },
  });
  if (ownSeats.length === 0) return refuse('not-seated');
  if (!agree) return ok({ ...withOffer([]), clock: clock && kind === 'pause' ? resumed(clock, now) : clock });

  const agreed = [...new Set([...offers[kind], ...ownSeats])];
  if (kind === 'draw')
    return people.length === contenders.length ? ok(withOffer(agreed)) : refuse('no-draw-with-bots');
  if (!clock || !isClockRunning(record)) return refuse('no-clock');
  return ok(
    people.every((seat) => agreed.includes(seat))
      ? { ...withOffer([]), clock: paused(clock, now) }
      : withOffer(agreed),
  );
}

export function isDrawAgreed({ offers }: MatchRecord, contenders: readonly Seat[]): boolean {
  return contenders.every((seat) => offers.draw.includes(seat));
}

/** Playing on without saying yes is a no. */
export function offersAfterEntry(offers: Offers, { seat, by }: Entry): Offers {
  const { draw, pause } = offers;
  if (draw.length + pause.length === 0) return offers;
  const standing = (agreed: readonly Seat[]): readonly Seat[] =>
    by === 'person' && !agreed.includes(seat) ? [] : agreed;
  return { draw: standing(draw), pause: standing(pause) };
}

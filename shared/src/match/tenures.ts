// Who held each seat when. A bot that stands in for someone does not end their tenure.
import { pick } from 'es-toolkit';
import { at } from '../basics/lists';
import type { Seat } from '../engine/seats';
import type { Tenure } from '../engine/tenure';
import type { MatchRecord, PastTenure } from './record';

export function tenureOf({ seats, tenures }: MatchRecord, seat: Seat): PastTenure {
  const last = tenures.findLast((tenure) => tenure.seat === seat);
  if (last?.to === null) return last;
  const { kind, name, holder, sharedWith } = at(seats, seat);
  const from = (last?.to ?? 0) + 1;
  return { seat, kind: holder === null ? kind : 'human', name, from, to: null, holder, sharedWith };
}

/** Call before the seat gets another holder, or none. Whoever leaves a seat that is out keeps its result. */
export function withTenureEnded(record: MatchRecord, seat: Seat, isOut: boolean): MatchRecord {
  const { tenures, seq } = record;
  const tenure = tenureOf(record, seat);
  // An empty tenure counts only if it is the seat's first, since the header has that name.
  const isEmpty = !isOut && tenure.from > seq && tenures.some((past) => past.seat === seat);
  if (isEmpty || tenures.includes(tenure)) return record;
  return { ...record, tenures: [...tenures, { ...tenure, to: isOut ? null : seq }] };
}

/** Every tenure as anyone may know it, by seat and then in order. None if no seat has changed hands. */
export function publicTenures(record: MatchRecord): Tenure[] {
  const { seats, tenures } = record;
  if (tenures.length === 0) return [];
  return seats
    .flatMap((_, seat) => [
      ...tenures.filter((past) => past.seat === seat && past.to !== null),
      tenureOf(record, seat),
    ])
    .map((tenure) => pick(tenure, ['seat', 'kind', 'name', 'from', 'to']));
}

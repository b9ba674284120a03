// Who held each seat when. A bot that stands in for someone does not end their tenure.
import { pick } from 'es-toolkit';
import { at, patchAt } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { Tenure } from '../../engine/tenure';
import type { Handover, MatchRecord, PastTenure } from '../record';

export function tenureOf({ seats, tenures }: MatchRecord, seat: Seat): PastTenure {
  const last = tenures.findLast((tenure) => tenure.seat === seat);
  if (last?.to === null) return last;
  const { kind, name, holder, sharedWith, isUnclaimed, handover } = at(seats, seat);
  const from = (last?.to ?? 0) + 1;
  return {
    seat,
    kind: holder === null ? kind : 'human',
    name,
    from,
    to: null,
    holder,
    sharedWith,
    isUnclaimed,
    handover,
  };
}

/** In order, including the current tenure. */
export function tenuresOf(record: MatchRecord, seat: Seat): PastTenure[] {
  return [...record.tenures.filter((past) => past.seat === seat && past.to !== null), tenureOf(record, seat)];
}

/** Call before the seat's holder changes. Someone who leaves a seat that is already out keeps its result. */
export function withTenureEnded(
  record: MatchRecord,
  seat: Seat,
  isOut: boolean,
  by: Handover = 'chosen',
): MatchRecord {
  const { tenures, seq } = record;
  const tenure = tenureOf(record, seat);
  // A tenure with no entries is kept only if it is the seat's first, because the header has that name.
  const isEmpty = !isOut && tenure.from > seq && tenures.some((past) => past.seat === seat);
  if (isEmpty || tenures.includes(tenure)) return record;
  const ended = isOut
    ? tenure
    : { ...tenure, to: seq, handover: tenure.handover === 'chosen' ? ('chosen' as const) : by };
  return { ...record, tenures: [...tenures, ended] };
}

/** Call before a bot moves. Marks the seat as handed over, which affects its holder's result. */
export function withBotMove<Seated extends Pick<MatchRecord, 'seats'>>(record: Seated, seat: Seat): Seated {
  const { holder, standIn = 'chosen', handover } = at(record.seats, seat);
  if (holder === null || handover === 'chosen' || handover === standIn) return record;
  return { ...record, seats: patchAt(record.seats, seat, { handover: standIn }) };
}

/** Every tenure without its keys, by seat and then in order. Empty if no seat has changed hands. */
export function publicTenures(record: MatchRecord): Tenure[] {
  const { seats, tenures } = record;
  if (tenures.length === 0) return [];
  return seats
    .flatMap((_, seat) => tenuresOf(record, seat))
    .map((tenure) => pick(tenure, ['seat', 'kind', 'name', 'from', 'to']));
}

// Changes to whose a seat is that leave its tenure running. Each gives the same record if there is nothing to change.
import { isEqual } from 'es-toolkit';
import { originsOf, originsOfVisitor, withOrigins } from './key-origins';
import { isHeldBy, isOwnedBy, isPlayerKey, keysOf, NOBODY, playersAmong, seatsOf } from './keys';
import { at } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import { vacantSeat, type Held, type MatchRecord, type Seen, type Visitor } from '../record';

/** Of each kind of key, for one seat or for hosting. The oldest link gives way, and a player past this is not added. */
const MOST_SHARES = 8;

export function unlessSame(record: MatchRecord, patch: Partial<MatchRecord>): MatchRecord {
  const changed = { ...record, ...patch };
  return isEqual(changed, record) ? record : changed;
}

/** Lets one more token hold a seat. A visitor who came by a link passes that link's origins on to it. */
export function withLink(record: MatchRecord, seat: Seat, key: string, visitor: Visitor): MatchRecord {
  const held = at(record.seats, seat);
  const shares = held.sharedWith ?? [];
  const links = [...shares.filter((share) => !isPlayerKey(share)), key].slice(-MOST_SHARES);
  const shared = isHeldBy(held, [key])
    ? held
    : { ...held, sharedWith: [...shares.filter(isPlayerKey), ...links] };
  const inherited = isOwnedBy(held, visitor.keys) ? [] : originsOf(record, visitor.keys);
  const origins = [...originsOfVisitor(visitor), ...inherited];
  return withOrigins({ ...record, seats: record.seats.with(seat, shared) }, [key], origins);
}

/** Gives a player the seats and the hosting that their tokens have, and notes that their device holds those tokens. */
export function adopted(record: MatchRecord, visitor: Visitor): MatchRecord {
  const { keys } = visitor;
  const own = keys.filter(isPlayerKey);
  const [key] = own;
  if (key === undefined) return record;
  const hasHostToken = visitor.hasHostToken && record.hostTokenHash !== NOBODY;
  const isAmong = (known: readonly string[]): boolean => known.some((other) => own.includes(other));
  const hasRoom = (known: readonly string[]): boolean =>
    !isAmong(known) && playersAmong(known).length < MOST_SHARES;
  const adopt = <Holding extends Held>(seat: Holding): Holding =>
    isHeldBy(seat, keys) && hasRoom(keysOf(seat))
      ? { ...seat, sharedWith: [...(seat.sharedWith ?? []), key] }
      : seat;
  const shared = unlessSame(record, {
    seats: record.seats.map(adopt),
    tenures: record.tenures.map(adopt),
    hosts: hasHostToken && hasRoom(record.hosts) ? [...record.hosts, key] : record.hosts,
  });
  const ownSeats = [...shared.seats, ...shared.tenures].filter((seat) => isHeldBy(seat, own));
  const tokens = [
    ...keys.filter((token) => !isPlayerKey(token) && ownSeats.some((seat) => isHeldBy(seat, [token]))),
    ...(hasHostToken && isAmong(shared.hosts) ? [record.hostTokenHash] : []),
  ];
  const traced = shared === record ? record : withOrigins(shared, [key], originsOf(record, tokens));
  return unlessSame(record, withOrigins(traced, tokens, originsOfVisitor(visitor)));
}

/** Frees the seats that were kept for someone who has not yet said that they are ready. */
export function declined(record: MatchRecord, keys: readonly string[]): MatchRecord {
  return unlessSame(record, {
    seats: record.seats.map((seat) =>
      record.phase === 'lobby' && !seat.ready && !seat.isReserved && isHeldBy(seat, keys)
        ? { ...vacantSeat('human'), isDeclined: true }
        : seat,
    ),
  });
}

export function withSeen(record: MatchRecord, visitor: Visitor, { seq, line }: Seen): MatchRecord {
  const own = seatsOf(record, visitor);
  return unlessSame(record, {
    seats: record.seats.map((seat, index) => {
      const seen = { seq: Math.max(seq, seat.seen?.seq ?? 0), line: Math.max(line, seat.seen?.line ?? 0) };
      return own.includes(index) && seen.seq + seen.line > 0 ? { ...seat, seen } : seat;
    }),
  });
}

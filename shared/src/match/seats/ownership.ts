// Changes to a seat that do not end its tenure. Each returns the same record if there is nothing to change.
import { isEqual } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import { vacantSeat, type Held, type MatchRecord, type Visitor } from '../record';
import { originsOf, originsOfVisitor, withOrigins } from './key-origins';
import { isHeldBy, isPlayerKey, keyOfPlayer, keysOf, NOBODY, ownerOf, playersAmong, seatsOf } from './keys';

/** The most links, and the most players, for one seat. A new link replaces the oldest; a new player is not added. */
const MOST_SHARES = 8;

export function unlessSame(record: MatchRecord, patch: Partial<MatchRecord>): MatchRecord {
  const changed = { ...record, ...patch };
  return isEqual(changed, record) ? record : changed;
}

/** Lets one more token hold a seat. If the visitor came by a link, the new token inherits that link's origins. */
export function withLink(record: MatchRecord, seat: Seat, key: string, visitor: Visitor): MatchRecord {
  const held = at(record.seats, seat);
  const shares = held.sharedWith ?? [];
  const links = [...shares.filter((share) => !isPlayerKey(share)), key].slice(-MOST_SHARES);
  const shared = isHeldBy(held, [key])
    ? held
    : { ...held, sharedWith: [...shares.filter(isPlayerKey), ...links] };
  const inherited = visitor.player && ownerOf(held) === visitor.player ? [] : originsOf(record, visitor.keys);
  const origins = [...originsOfVisitor(visitor), ...inherited];
  return withOrigins({ ...record, seats: record.seats.with(seat, shared) }, [key], origins);
}

/** Gives the visitor's player the seats and hosting of their tokens, and records that the device has those tokens. */
export function withTokensClaimed(record: MatchRecord, visitor: Visitor): MatchRecord {
  const { keys } = visitor;
  const key = keys.find(isPlayerKey);
  if (key === undefined) return record;
  const hasHostToken = visitor.hasHostToken && record.hostTokenHash !== NOBODY;
  const hasRoom = (known: readonly string[]): boolean =>
    !known.includes(key) && playersAmong(known).length < MOST_SHARES;
  const adopt = <Holding extends Held>(seat: Holding): Holding =>
    isHeldBy(seat, keys) && hasRoom(keysOf(seat))
      ? { ...seat, sharedWith: [...(seat.sharedWith ?? []), key] }
      : seat;
  const shared = unlessSame(record, {
    seats: record.seats.map(adopt),
    tenures: record.tenures.map(adopt),
    hosts: hasHostToken && hasRoom(record.hosts) ? [...record.hosts, key] : record.hosts,
  });
  const ownSeats = [...shared.seats, ...shared.tenures].filter((seat) => isHeldBy(seat, [key]));
  const tokens = [
    ...keys.filter((token) => !isPlayerKey(token) && ownSeats.some((seat) => isHeldBy(seat, [token]))),
    ...(hasHostToken && shared.hosts.includes(key) ? [record.hostTokenHash] : []),
  ];
  const traced = shared === record ? record : withOrigins(shared, [key], originsOf(record, tokens));
  return unlessSame(record, withOrigins(traced, tokens, originsOfVisitor(visitor)));
}

/** Frees the seats that are reserved for a challenged player who has not accepted. */
export function withChallengeDeclined(record: MatchRecord, player: string): MatchRecord {
  return unlessSame(record, {
    seats: record.seats.map((seat) =>
      record.phase === 'lobby' && !seat.ready && !seat.isReserved && isHeldBy(seat, [keyOfPlayer(player)])
        ? { ...vacantSeat('human'), isDeclined: true }
        : seat,
    ),
  });
}

export function withSeen(
  record: MatchRecord,
  visitor: Visitor,
  { seq, line }: Requests['look'],
): MatchRecord {
  const own = seatsOf(record, visitor);
  return unlessSame(record, {
    seats: record.seats.map((seat, index) => {
      const seen = { seq: Math.max(seq, seat.seen?.seq ?? 0), line: Math.max(line, seat.seen?.line ?? 0) };
      return own.includes(index) && seen.seq + seen.line > 0 ? { ...seat, seen } : seat;
    }),
  });
}

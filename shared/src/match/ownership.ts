// Changes to whose a seat is that leave its tenure running. Each gives the same record if there is nothing to change.
import { isEqual } from 'es-toolkit';
import { FORMER_PLAYER } from '../text/names';
import { isHeldBy, isOwnedBy, keysOf, playersAmong, seatsOf } from './keys';
import { vacantSeat, type Held, type MatchRecord, type Seen, type Visitor } from './record';
import { tenureOf } from './tenures';

/** Of each kind of key, for one seat or for hosting. The oldest link gives way, and a player past this is not added. */
const MOST_SHARES = 8;
/** No token hashes to this, and no player's key is like it. */
const NOBODY = 'nobody';

function unlessSame(record: MatchRecord, patch: Partial<MatchRecord>): MatchRecord {
  const changed = { ...record, ...patch };
  return isEqual(changed, record) ? record : changed;
}

function isPlayerKey(key: string): boolean {
  return playersAmong([key]).length > 0;
}

export function withLink<Seat extends Held>(seat: Seat, key: string): Seat {
  if (isHeldBy(seat, [key])) return seat;
  const shares = seat.sharedWith ?? [];
  const links = [...shares.filter((share) => !isPlayerKey(share)), key].slice(-MOST_SHARES);
  return { ...seat, sharedWith: [...shares.filter(isPlayerKey), ...links] };
}

/** Gives a player the seats and the hosting that their tokens have. */
export function adopted(record: MatchRecord, { keys, hasHostToken }: Visitor): MatchRecord {
  const own = keys.filter(isPlayerKey);
  const [key] = own;
  if (key === undefined) return record;
  const hasRoom = (known: readonly string[]): boolean =>
    !known.some((other) => own.includes(other)) && playersAmong(known).length < MOST_SHARES;
  const adopt = <Seat extends Held>(seat: Seat): Seat =>
    isHeldBy(seat, keys) && hasRoom(keysOf(seat))
      ? { ...seat, sharedWith: [...(seat.sharedWith ?? []), key] }
      : seat;
  return unlessSame(record, {
    seats: record.seats.map(adopt),
    tenures: record.tenures.map(adopt),
    hosts: hasHostToken && hasRoom(record.hosts) ? [...record.hosts, key] : record.hosts,
  });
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

/** Takes a deleted player's keys and name out. A seat that another player shares stays within their reach. */
export function withoutPlayer(record: MatchRecord, keys: readonly string[]): MatchRecord {
  const isOther = (key: string): boolean => !keys.includes(key);
  const forget = <Seat extends Held & { readonly name: string }>(seat: Seat): Seat => {
    if (!isHeldBy(seat, keys)) return seat;
    const rest = keysOf(seat).filter(isOther);
    const [holder = NOBODY, ...sharedWith] = rest.some(isPlayerKey) ? rest : [];
    return { ...seat, holder, sharedWith, name: isOwnedBy(seat, keys) ? FORMER_PLAYER : seat.name };
  };
  const forgotten = { ...record, seats: record.seats.map(forget), tenures: record.tenures.map(forget) };
  const { header, tenures } = forgotten;
  const nameAtStart = (name: string, seat: number): string => {
    const first = tenures.find((tenure) => tenure.seat === seat) ?? tenureOf(forgotten, seat);
    return first.name === FORMER_PLAYER ? FORMER_PLAYER : name;
  };
  return unlessSame(record, {
    ...forgotten,
    hosts: record.hosts.filter(isOther),
    header: header && { ...header, names: header.names.map(nameAtStart) },
  });
}

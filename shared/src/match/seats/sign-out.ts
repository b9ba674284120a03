// Ending the ways into a match that a device made or held.
import { difference, intersection, omit, union } from 'es-toolkit';
import { keyOriginsOf, originOfDevice, originsOf, UNKNOWN_ORIGIN } from './key-origins';
import { isHeldBy, isOwnedBy, isPlayerKey, keysOf, NOBODY } from './keys';
import { unlessSame } from './ownership';
import type { Held, MatchRecord } from '../record';

const REVOKED_KEPT = 100;

export interface SignOut {
  readonly device: string;
  /** Its player's keys. */
  readonly keys: readonly string[];
  /** The device may be in the wrong hands, so other players who came by its links lose their share too. */
  readonly isRemote: boolean;
}

/** A player who came to a seat by its private link does not own it, though the sitter may be no player at all. */
export function belongsTo(record: MatchRecord, seat: Held, keys: readonly string[]): boolean {
  const { holder } = seat;
  if (holder === null || !isOwnedBy(seat, keys)) return false;
  return (
    isPlayerKey(holder) || intersection(originsOf(record, [holder]), [UNKNOWN_ORIGIN, ...keys]).length > 0
  );
}

/** The keys beside a player's own that came from one of `origins`, or that may have because nothing says otherwise. */
export function keysFrom(record: MatchRecord, keys: readonly string[], origins: readonly string[]): string[] {
  const { seats, tenures, hosts, hostTokenHash } = record;
  const select = (known: readonly string[], isTheirs: boolean): string[] =>
    difference(known, [...keys, NOBODY]).filter((key) => {
      const own = originsOf(record, [key]);
      const isUntraced = own.length === 0 || own.includes(UNKNOWN_ORIGIN);
      return intersection(own, origins).length > 0 || (isTheirs && isUntraced);
    });
  return [
    ...[...seats, ...tenures]
      .filter((seat) => isHeldBy(seat, keys))
      .flatMap((seat) => select(keysOf(seat), belongsTo(record, seat, keys))),
    ...(intersection(hosts, keys).length > 0
      ? [...select(hosts, false), ...select([hostTokenHash], keys.includes(hosts[0] ?? ''))]
      : []),
  ];
}

/**
 * Takes `ended` out of the hosting, and out of the seats that a player holds. The first player of each stays, unless it
 * is that player who goes.
 */
export function withoutKeys(
  record: MatchRecord,
  keys: readonly string[],
  ended: readonly string[],
): MatchRecord {
  const remaining = (known: readonly string[]): string[] => {
    const first = known.find(isPlayerKey);
    return known.filter((key) => !ended.includes(key) || (key === first && !keys.includes(key)));
  };
  const strip = <Holding extends Held>(seat: Holding): Holding => {
    const rest = remaining(keysOf(seat));
    if (!isHeldBy(seat, keys) || rest.length === keysOf(seat).length) return seat;
    const [holder = NOBODY, ...sharedWith] = rest;
    return { ...seat, holder, sharedWith };
  };
  const seats = record.seats.map(strip);
  // How much of the chat a seat may read is stored by its holder.
  const sinceRole = omit(record.chatAccess.sinceRole, intersection(keys, ended));
  for (const [seat, { holder }] of seats.entries()) {
    const since = record.chatAccess.sinceRole[record.seats[seat]?.holder ?? ''];
    if (holder !== null && holder !== NOBODY && since !== undefined)
      Object.assign(sinceRole, { [holder]: since });
  }
  const { byKey, revoked } = keyOriginsOf(record);
  const tokens = ended.filter((key) => !isPlayerKey(key));
  return {
    ...record,
    seats,
    tenures: record.tenures.map(strip),
    hosts: remaining(record.hosts),
    hostTokenHash: ended.includes(record.hostTokenHash) ? NOBODY : record.hostTokenHash,
    chatAccess: { ...record.chatAccess, sinceRole },
    keyOrigins: { byKey: omit(byKey, ended), revoked: union(revoked, tokens).slice(-REVOKED_KEPT) },
  };
}

/** The player keeps every seat. Gives the same record if the device had no other way in. */
export function withoutDevice(record: MatchRecord, { device, keys, isRemote }: SignOut): MatchRecord {
  const ended = keysFrom(record, keys, [originOfDevice(device)]).filter(
    (key) => isRemote || !isPlayerKey(key),
  );
  return ended.length === 0 ? record : unlessSame(record, withoutKeys(record, keys, ended));
}

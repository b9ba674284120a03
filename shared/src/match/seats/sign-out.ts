// Revokes the tokens that a signed-out device made or used in a match.
import { difference, intersection, omit, union } from 'es-toolkit';
import type { Held, MatchRecord } from '../record';
import { keyOriginsOf, originOfDevice, originsOf, UNKNOWN_ORIGIN } from './key-origins';
import { isHeldBy, isPlayerKey, keyOfPlayer, keysOf, NOBODY, ownerOf } from './keys';
import { unlessSame } from './ownership';

const REVOKED_KEPT = 100;

interface SignOut {
  readonly device: string;
  readonly player: string;
  /** The device may be in the wrong hands, so other players who came by its links lose their access too. */
  readonly isRemote: boolean;
}

/** Whether the player took this seat. One who came by its private link did not, even if they are its first player. */
export function belongsTo(record: MatchRecord, seat: Held, player: string): boolean {
  const { holder } = seat;
  if (holder === null || ownerOf(seat) !== player) return false;
  return (
    isPlayerKey(holder) ||
    intersection(originsOf(record, [holder]), [UNKNOWN_ORIGIN, keyOfPlayer(player)]).length > 0
  );
}

/** The keys, other than the player's own, that came from one of `origins`, or may have because theirs is unknown. */
export function keysFrom(record: MatchRecord, player: string, origins: readonly string[]): string[] {
  const { seats, tenures, hosts, hostTokenHash } = record;
  const ownKey = keyOfPlayer(player);
  const select = (known: readonly string[], isTheirs: boolean): string[] =>
    difference(known, [ownKey, NOBODY]).filter((key) => {
      const own = originsOf(record, [key]);
      const isUntraced = own.length === 0 || own.includes(UNKNOWN_ORIGIN);
      return intersection(own, origins).length > 0 || (isTheirs && isUntraced);
    });
  return [
    ...[...seats, ...tenures]
      .filter((seat) => isHeldBy(seat, [ownKey]))
      .flatMap((seat) => select(keysOf(seat), belongsTo(record, seat, player))),
    ...(hosts.includes(ownKey)
      ? [...select(hosts, false), ...select([hostTokenHash], hosts[0] === ownKey)]
      : []),
  ];
}

/**
 * Removes `revoking` from the hosts and from the player's seats. The first player of each stays, unless that is
 * the player being removed.
 */
export function withoutKeys(record: MatchRecord, player: string, revoking: readonly string[]): MatchRecord {
  const ownKey = keyOfPlayer(player);
  const remaining = (known: readonly string[]): string[] => {
    const first = known.find(isPlayerKey);
    return known.filter((key) => !revoking.includes(key) || (key === first && key !== ownKey));
  };
  const strip = <Holding extends Held>(seat: Holding): Holding => {
    const rest = remaining(keysOf(seat));
    if (!isHeldBy(seat, [ownKey]) || rest.length === keysOf(seat).length) return seat;
    const [holder = NOBODY, ...sharedWith] = rest;
    return { ...seat, holder, sharedWith };
  };
  const seats = record.seats.map(strip);
  // Chat access is stored by holder, so it moves to each seat's new holder.
  const sinceRole = omit(record.chatAccess.sinceRole, intersection([ownKey], revoking));
  for (const [seat, { holder }] of seats.entries()) {
    const since = record.chatAccess.sinceRole[record.seats[seat]?.holder ?? ''];
    if (holder !== null && holder !== NOBODY && since !== undefined)
      Object.assign(sinceRole, { [holder]: since });
  }
  const { byKey, revoked } = keyOriginsOf(record);
  const tokens = revoking.filter((key) => !isPlayerKey(key));
  return {
    ...record,
    seats,
    tenures: record.tenures.map(strip),
    hosts: remaining(record.hosts),
    hostTokenHash: revoking.includes(record.hostTokenHash) ? NOBODY : record.hostTokenHash,
    chatAccess: { ...record.chatAccess, sinceRole },
    keyOrigins: { byKey: omit(byKey, revoking), revoked: union(revoked, tokens).slice(-REVOKED_KEPT) },
  };
}

/** The player keeps every seat. Returns the same record if the device had no tokens here. */
export function withoutDevice(record: MatchRecord, { device, player, isRemote }: SignOut): MatchRecord {
  const revoking = keysFrom(record, player, [originOfDevice(device)]).filter(
    (key) => isRemote || !isPlayerKey(key),
  );
  return revoking.length === 0 ? record : unlessSame(record, withoutKeys(record, player, revoking));
}

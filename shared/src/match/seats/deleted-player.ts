// Taking a deleted player's name, keys and words out of a match.
import { difference, mapValues } from 'es-toolkit';
import { FORMER_PLAYER } from '../../text/names';
import { visitorId } from '../connections/audience';
import type { ChatChange } from '../connections/chat';
import { keyOriginsOf } from './key-origins';
import { isHeldBy, isPlayerKey, keyOfPlayer, NOBODY } from './keys';
import { unlessSame } from './ownership';
import type { StoredLine } from '../ports';
import { vacantSeat, WAKE_AT_ONCE, type MatchRecord, type SeatRecord } from '../record';
import { belongsTo, keysFrom, withoutKeys } from './sign-out';
import { tenureOf } from './tenures';

/** The lines that a player said, or that were said from their seat under their name. `ids` are all that they have had. */
export function linesOf(
  record: MatchRecord,
  lines: readonly StoredLine[],
  ids: readonly string[],
): StoredLine[] {
  const keys = ids.map(keyOfPlayer);
  const seats = [...record.seats, ...record.tenures];
  const isFromTheirSeat = ({ seat, name, player }: StoredLine): boolean => {
    const named = seats.filter((other) => other.name === name);
    const own = named.filter((other) => belongsTo(record, other, keys));
    if (seat === null || own.length === 0) return false;
    if (player !== undefined) return own.some((other) => isHeldBy(other, [keyOfPlayer(player)]));
    // With no player on the line, only the seat tells them from a namesake.
    return own.length === named.length || own.some((other) => other === record.seats[seat]);
  };
  const certain = lines.filter((line) => ids.includes(line.player ?? '') || isFromTheirSeat(line));
  const authors = [...certain.map(({ author }) => author), ...ids.map((id) => visitorId(record, id))];
  return lines.filter(
    (line) => certain.includes(line) || (line.player === undefined && authors.includes(line.author)),
  );
}

export function withoutLinesOf(ids: readonly string[]): ChatChange {
  return (lines, record) => {
    const own = linesOf(record, lines, ids);
    return own.length === 0 ? lines : difference(lines, own);
  };
}

function withNameRemoved(record: MatchRecord, keys: readonly string[]): MatchRecord {
  const rename = <Named extends Pick<SeatRecord, 'name' | 'holder'>>(seat: Named): Named =>
    belongsTo(record, seat, keys) ? { ...seat, name: FORMER_PLAYER } : seat;
  const renamed = { ...record, seats: record.seats.map(rename), tenures: record.tenures.map(rename) };
  const { header, tenures } = renamed;
  const nameAtStart = (name: string, seat: number): string => {
    const first = tenures.find((tenure) => tenure.seat === seat) ?? tenureOf(renamed, seat);
    return first.name === FORMER_PLAYER ? FORMER_PLAYER : name;
  };
  return { ...renamed, header: header && { ...header, names: header.names.map(nameAtStart) } };
}

/** In a lobby their seat is freed, unless a club keeps it, and so is each seat that waits for an answer to their challenge. */
function withoutPromises(seat: SeatRecord, isLobby: boolean, ids: readonly string[]): SeatRecord {
  const isChallenged = ids.includes(seat.challenger ?? '');
  if (isLobby && isChallenged && !seat.ready) return vacantSeat('human');
  if (isLobby && seat.holder === NOBODY && !seat.isReserved)
    return { ...vacantSeat(seat.kind), ...(seat.challenger && !seat.ready && { isDeclined: true }) };
  return isChallenged ? { ...seat, challenger: undefined } : seat;
}

/**
 * A seat that another player shares stays within their reach. Any other is left to `NOBODY`, who resigns once the match
 * is loaded. Gives the same record if the player has no part in it.
 */
export function withoutPlayer(record: MatchRecord, ids: readonly string[]): MatchRecord {
  const keys = ids.map(keyOfPlayer);
  const tokens = keysFrom(record, keys, keys).filter((key) => !isPlayerKey(key));
  const sharedTokens = [...record.seats, ...record.tenures]
    .filter((seat) => belongsTo(record, seat, keys))
    .flatMap(({ sharedWith = [] }) => sharedWith.filter((key) => !isPlayerKey(key)));
  const rest = withoutKeys(withNameRemoved(record, keys), keys, [...keys, ...tokens, ...sharedTokens]);
  const { byKey, revoked } = keyOriginsOf(rest);
  const isAbandoned = rest.seats.some(
    ({ holder }, seat) => holder === NOBODY && record.seats[seat]?.holder !== NOBODY,
  );
  return unlessSame(record, {
    ...rest,
    seats: rest.seats.map((seat) => withoutPromises(seat, record.phase === 'lobby', ids)),
    keyOrigins: { byKey: mapValues(byKey, (origins) => difference(origins, keys)), revoked },
    wakeAt: isAbandoned && record.phase === 'playing' ? WAKE_AT_ONCE : record.wakeAt,
  });
}

/** A first lobby whose host has been deleted, and in which nobody sits. */
export function isDeserted({ phase, code, series, seats, hosts, hostTokenHash }: MatchRecord): boolean {
  const hasHost = hosts.length > 0 || hostTokenHash !== NOBODY;
  return phase === 'lobby' && code === series && !hasHost && seats.every(({ holder }) => holder === null);
}

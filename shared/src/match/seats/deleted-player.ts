// Removes a deleted player's name, doodle, keys and chat lines from a match.
import { difference, mapValues } from 'es-toolkit';
import { FORMER_PLAYER } from '../../text/names';
import { visitorId } from '../connections/audience';
import type { ChatChange } from '../connections/chat';
import type { StoredLine } from '../ports';
import { vacantSeat, WAKE_AT_ONCE, type MatchRecord, type SeatRecord } from '../record';
import { keyOriginsOf } from './key-origins';
import { isHeldBy, isPlayerKey, keyOfPlayer, NOBODY } from './keys';
import { unlessSame } from './ownership';
import { belongsTo, keysFrom, withoutKeys } from './sign-out';
import { tenureOf } from './tenures';

/**
 * The lines that a player wrote, or that came from their seat under their name. An old line has no player, only an
 * `author` hashed from the id that the player had then, so this takes their earlier ids too.
 */
export function linesOf(
  record: MatchRecord,
  lines: readonly StoredLine[],
  ids: readonly [current: string, ...earlier: string[]],
): StoredLine[] {
  const [id] = ids;
  const seats = [...record.seats, ...record.tenures];
  const isFromTheirSeat = ({ seat, name, player }: StoredLine): boolean => {
    const named = seats.filter((other) => other.name === name);
    const own = named.filter((other) => belongsTo(record, other, id));
    if (seat === null || own.length === 0) return false;
    if (player !== undefined) return own.some((other) => isHeldBy(other, [keyOfPlayer(player)]));
    // The line has no player, so only the seat can tell this player from another with the same name.
    return own.length === named.length || own.some((other) => other === record.seats[seat]);
  };
  const certain = lines.filter((line) => line.player === id || isFromTheirSeat(line));
  const authors = [...certain.map(({ author }) => author), ...ids.map((each) => visitorId(record, each))];
  return lines.filter(
    (line) => certain.includes(line) || (line.player === undefined && authors.includes(line.author)),
  );
}

export function withoutLinesOf(ids: Parameters<typeof linesOf>[2]): ChatChange {
  return (lines, record) => {
    const own = linesOf(record, lines, ids);
    return own.length === 0 ? lines : difference(lines, own);
  };
}

function withNameRemoved(record: MatchRecord, player: string): MatchRecord {
  const rename = <Named extends Pick<SeatRecord, 'name' | 'holder'>>(seat: Named): Named =>
    belongsTo(record, seat, player) ? { ...seat, name: FORMER_PLAYER } : seat;
  const renamed = { ...record, seats: record.seats.map(rename), tenures: record.tenures.map(rename) };
  const { header, tenures } = renamed;
  const nameAtStart = (name: string, seat: number): string => {
    const first = tenures.find((tenure) => tenure.seat === seat) ?? tenureOf(renamed, seat);
    return first.name === FORMER_PLAYER ? FORMER_PLAYER : name;
  };
  return { ...renamed, header: header && { ...header, names: header.names.map(nameAtStart) } };
}

/** Also on a seat that they played by its private link, since they may have drawn there. */
function withDoodlesRemoved(record: MatchRecord, key: string): MatchRecord {
  return {
    ...record,
    seats: record.seats.map((seat) =>
      seat.doodle && isHeldBy(seat, [key]) ? { ...seat, doodle: undefined } : seat,
    ),
    ...(record.doodleBans && { doodleBans: difference(record.doodleBans, [key]) }),
  };
}

/** In a lobby, frees the player's seat (unless a club reserved it) and the seats of their open challenges. */
function withoutReservations(seat: SeatRecord, isLobby: boolean, player: string): SeatRecord {
  const isChallenged = seat.challenger === player;
  if (isLobby && isChallenged && !seat.ready) return vacantSeat('human');
  if (isLobby && seat.holder === NOBODY && !seat.isReserved)
    return { ...vacantSeat(seat.kind), ...(seat.challenger && !seat.ready && { isDeclined: true }) };
  return isChallenged ? { ...seat, challenger: undefined } : seat;
}

/**
 * A seat that is shared with another player passes to them. Any other passes to `NOBODY`, who resigns when the
 * match is next loaded. Returns the same record if the player has no part in the match.
 */
export function withoutPlayer(record: MatchRecord, player: string): MatchRecord {
  const ownKey = keyOfPlayer(player);
  const tokens = keysFrom(record, player, [ownKey]).filter((key) => !isPlayerKey(key));
  const sharedTokens = [...record.seats, ...record.tenures]
    .filter((seat) => belongsTo(record, seat, player))
    .flatMap(({ sharedWith = [] }) => sharedWith.filter((key) => !isPlayerKey(key)));
  const anonymous = withDoodlesRemoved(withNameRemoved(record, player), ownKey);
  const rest = withoutKeys(anonymous, player, [ownKey, ...tokens, ...sharedTokens]);
  const { byKey, revoked } = keyOriginsOf(rest);
  const isAbandoned = rest.seats.some(
    ({ holder }, seat) => holder === NOBODY && record.seats[seat]?.holder !== NOBODY,
  );
  return unlessSame(record, {
    ...rest,
    seats: rest.seats.map((seat) => withoutReservations(seat, record.phase === 'lobby', player)),
    keyOrigins: { byKey: mapValues(byKey, (origins) => difference(origins, [ownKey])), revoked },
    wakeAt: isAbandoned && record.phase === 'playing' ? WAKE_AT_ONCE : record.wakeAt,
  });
}

/** True for a lobby, not of a rematch, whose host has been deleted and in which nobody sits. */
export function isDeserted({ phase, code, series, seats, hosts, hostTokenHash }: MatchRecord): boolean {
  const hasHost = hosts.length > 0 || hostTokenHash !== NOBODY;
  return phase === 'lobby' && code === series && !hasHost && seats.every(({ holder }) => holder === null);
}

// Seats are held by keys. A key is either the hash of a seat token, or a player's id with a prefix.
import { range } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { Held, MatchRecord, SeatRecord, Visitor } from '../record';

const PLAYER = 'player:';
/** Replaces a deleted player's key, or a revoked host token. No token hashes to it. */
export const NOBODY = 'nobody';

export function keyOfPlayer(id: string): string {
  return PLAYER + id;
}

export function isPlayerKey(key: string): boolean {
  return key.startsWith(PLAYER);
}

export function playersAmong(keys: readonly string[]): string[] {
  return keys.filter(isPlayerKey).map((key) => key.slice(PLAYER.length));
}

export function keysOf({ holder, sharedWith = [] }: Held): string[] {
  return holder === null ? [] : [holder, ...sharedWith];
}

export function isHeldBy({ holder, sharedWith }: Held, keys: readonly string[]): boolean {
  return keys.some((key) => key === holder || sharedWith?.includes(key));
}

/** A seat's first player owns it. Any other players came in by its private link. */
export function ownerOf(seat: Held): string | undefined {
  return playersAmong(keysOf(seat))[0];
}

export function seatsOf({ seats }: Pick<MatchRecord, 'seats'>, { keys }: Pick<Visitor, 'keys'>): Seat[] {
  return range(seats.length).filter((seat) => isHeldBy(at(seats, seat), keys));
}

export function isHostsSeat({ hosts }: MatchRecord, seat: SeatRecord): boolean {
  return seat.isHost === true || isHeldBy(seat, hosts);
}

export function isHost({ hosts, hostTokenHash }: MatchRecord, { keys, hasHostToken }: Visitor): boolean {
  return (hasHostToken && hostTokenHash !== NOBODY) || keys.some((key) => hosts.includes(key));
}

// Records which devices made or used each token, and which token each other player came in by.
import { pick, union } from 'es-toolkit';
import type { KeyOrigins, MatchRecord, Visitor } from '../record';
import { isPlayerKey, keyOfPlayer, keysOf } from './keys';

/** For a token from before origins were stored. It may have come from any device of the seat's owner. */
export const UNKNOWN_ORIGIN = 'unknown';

export function originOfDevice(device: string): string {
  return `device:${device}`;
}

export function originsOfVisitor({ player, device }: Pick<Visitor, 'player' | 'device'>): string[] {
  return player === undefined || device === undefined ? [] : [originOfDevice(device), keyOfPlayer(player)];
}

export function keyOriginsOf({ keyOrigins, seats, tenures }: MatchRecord): KeyOrigins {
  if (keyOrigins) return keyOrigins;
  const tokens = [...seats, ...tenures].flatMap(({ holder }) =>
    holder && !isPlayerKey(holder) ? [holder] : [],
  );
  return { byKey: Object.fromEntries(tokens.map((token) => [token, [UNKNOWN_ORIGIN]])), revoked: [] };
}

export function originsOf(record: MatchRecord, keys: readonly string[]): string[] {
  const { byKey } = keyOriginsOf(record);
  return keys.flatMap((key) => byKey[key] ?? []);
}

function keysInUse({ seats, tenures, hosts, hostTokenHash }: MatchRecord): string[] {
  return [...[...seats, ...tenures].flatMap(keysOf), ...hosts, hostTokenHash];
}

/** Adds origins to these keys, and drops the origins of keys that the match no longer uses. */
export function withOrigins(
  record: MatchRecord,
  keys: readonly string[],
  origins: readonly string[],
): MatchRecord {
  if (keys.length === 0 || origins.length === 0) return record;
  const { byKey, revoked } = keyOriginsOf(record);
  const added = Object.fromEntries(keys.map((key) => [key, union(byKey[key] ?? [], origins)]));
  return { ...record, keyOrigins: { byKey: pick({ ...byKey, ...added }, keysInUse(record)), revoked } };
}

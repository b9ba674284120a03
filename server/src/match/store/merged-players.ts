// A merge rewrites no match, so a stored record may name a player by an earlier id. Reading it replaces those ids.
import type { Held, MatchRecord } from '@tabletop-tanks/shared/match/record';
import { keyOfPlayer, keysOf, playersAmong } from '@tabletop-tanks/shared/match/seats/keys';
import { uniq } from 'es-toolkit';
import type { SelectQueryBuilder } from 'kysely';
import type { DatabaseSchema, Db } from '../../platform/db/schema';

type Alias = DatabaseSchema['aliases'];
/** The fields of a record that name players. */
type Named = Pick<MatchRecord, 'seats' | 'hosts'> &
  Partial<Pick<MatchRecord, 'tenures' | 'chatAccess' | 'keyOrigins' | 'doodleBans'>>;

export function playersIn({
  seats,
  tenures = [],
  hosts,
  chatAccess,
  keyOrigins,
  doodleBans = [],
}: Named): string[] {
  const origins = Object.entries(keyOrigins?.byKey ?? {}).flat(2);
  const keys = [
    ...[...seats, ...tenures].flatMap(keysOf),
    ...hosts,
    ...doodleBans,
    ...Object.keys(chatAccess?.sinceRole ?? {}),
    ...origins,
  ];
  return uniq([...playersAmong(keys), ...seats.flatMap(({ challenger }) => challenger ?? [])]);
}

/** Selects those of `ids` that have been merged, each with the player that it now belongs to. */
export function selectMerged(
  db: Db,
  ids: readonly string[],
): SelectQueryBuilder<DatabaseSchema, 'aliases', Alias> {
  return db.selectFrom('aliases').selectAll().where('id', 'in', ids).whereRef('id', '!=', 'player');
}

export async function withCurrentPlayers<Match extends Named>(db: Db, records: Match[]): Promise<Match[]> {
  const ids = uniq(records.flatMap(playersIn));
  const merged = ids.length === 0 ? [] : await selectMerged(db, ids).execute();
  return merged.length === 0 ? records : records.map((record) => withMerges(record, merged));
}

export function withMerges<Match extends Named>(record: Match, merged: readonly Alias[]): Match {
  const current = new Map(
    merged.flatMap(({ id, player }) => [
      [id, player],
      [keyOfPlayer(id), keyOfPlayer(player)],
    ]),
  );
  const rename = (name: string): string => current.get(name) ?? name;
  const renameAll = (keys: readonly string[]): string[] => uniq(keys.map(rename));
  const renameHolders = <Seat extends Held>(seat: Seat): Seat => {
    const [holder = null, ...sharedWith] = renameAll(keysOf(seat));
    return { ...seat, holder, ...(seat.sharedWith && { sharedWith }) };
  };
  // Where both players have an entry, the stricter chat access holds, and so do the origins of both.
  const sinceRole: Record<string, number> = {};
  for (const [key, line] of Object.entries(record.chatAccess?.sinceRole ?? {}))
    sinceRole[rename(key)] = Math.max(line, sinceRole[rename(key)] ?? 0);
  const byKey: Record<string, string[]> = {};
  for (const [key, origins] of Object.entries(record.keyOrigins?.byKey ?? {}))
    byKey[rename(key)] = renameAll([...(byKey[rename(key)] ?? []), ...origins]);
  return {
    ...record,
    seats: record.seats.map((seat) => ({
      ...renameHolders(seat),
      challenger: seat.challenger && rename(seat.challenger),
    })),
    tenures: record.tenures?.map(renameHolders),
    hosts: renameAll(record.hosts),
    ...(record.doodleBans && { doodleBans: renameAll(record.doodleBans) }),
    chatAccess: record.chatAccess && { ...record.chatAccess, sinceRole },
    keyOrigins: record.keyOrigins && { ...record.keyOrigins, byKey },
  };
}

import { foldEntries, type Entry, type Header } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { readStored } from './damage';
import type { MatchStore } from '../../../server/src/store/match-store';
import type { MatchRecord } from './record';

export interface StoredLog {
  readonly header: Header;
  readonly entries: readonly Entry[];
  /** The position after the last entry. */
  readonly state: unknown;
}

/** Throws a `DamagedMatchError` rather than give a position from a log with holes or nonsense in it. */
export async function readLog(store: MatchStore, record: MatchRecord, header: Header): Promise<StoredLog> {
  const entries = await store.entries(record);
  return readStored(record.code, () => {
    const { rules } = games[record.game];
    if (entries.length !== record.seq) throw new Error('Entries are missing');
    for (const event of entries.flatMap(({ events }) => events)) rules.schemas.event.parse(event);
    return { header, entries, state: foldEntries(rules, rules.schemas.state.parse(header.state), entries) };
  });
}

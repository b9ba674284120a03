// The matches that are played on this device, in IndexedDB.
import type { StoredEntry } from '@tabletop-tanks/shared/match/ports';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import type { ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import type { Snapshot } from '@tabletop-tanks/shared/protocol/messages';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const DATABASE = 'tabletop-tanks';
const VERSION = 1;
const CHANGES = `${DATABASE}:local-matches`;

export interface LocalRow {
  readonly record: MatchRecord;
  readonly epoch: number;
  /** Advances only while the match is open. */
  readonly serviceTime: number;
  readonly updatedAt: number;
  readonly chat: readonly ChatLine[];
}

interface Schema extends DBSchema {
  matches: { key: string; value: LocalRow };
  entries: { key: [code: string, seq: number]; value: StoredEntry };
  /** A cache for thumbnails. The log is authoritative. */
  snapshots: { key: string; value: Snapshot };
}

export type Database = IDBPDatabase<Schema>;

/** Checks without opening the database, which would create it. */
export async function hasLocalMatches(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return false;
  }
}

export function openDatabase(): Promise<Database> {
  return openDB<Schema>(DATABASE, VERSION, {
    upgrade(database) {
      for (const store of ['matches', 'entries', 'snapshots'] as const) database.createObjectStore(store);
    },
  });
}

export function entryRange(code: string, first = 0, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([code, first], [code, last]);
}

export async function withDatabase<Value>(task: (database: Database) => Promise<Value>): Promise<Value> {
  const database = await openDatabase();
  return task(database).finally(() => database.close());
}

export function matchCodes(): Promise<string[]> {
  return withDatabase((database) => database.getAllKeys('matches'));
}

export async function deleteMatches(codes: readonly string[]): Promise<void> {
  await withDatabase((database) => Promise.all(codes.map((code) => deleteMatch(database, code))));
  announceChange();
}

export function announceChange(): void {
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(null);
  channel.close();
}

/** Calls `load` now and after each change in any tab, until the returned function is called. */
export function watchMatches(load: () => unknown): () => void {
  const channel = new BroadcastChannel(CHANGES);
  channel.onmessage = load;
  load();
  return () => channel.close();
}

async function deleteMatch(database: Database, code: string): Promise<void> {
  const write = database.transaction(['matches', 'entries', 'snapshots'], 'readwrite');
  await Promise.all([
    write.objectStore('matches').delete(code),
    write.objectStore('entries').delete(entryRange(code)),
    write.objectStore('snapshots').delete(code),
    write.done,
  ]);
}

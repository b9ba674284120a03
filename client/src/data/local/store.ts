import type { Entry } from '@tabletop-tanks/shared/engine/log';
import type { Lease, MatchStore, StoredEntry } from '@tabletop-tanks/shared/match/ports';
import type { MatchRecord, Progress } from '@tabletop-tanks/shared/match/record';
import { LeaseLostError } from '@tabletop-tanks/shared/match/stored-data';
import type { ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import { entryRange, type Database, type LocalRow } from './database';

/** Stores a local match in IndexedDB. Effects such as alerts are dropped: there is nobody to notify. */
export class LocalStore implements MatchStore {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  async create(record: MatchRecord, serviceTime: number): Promise<boolean> {
    if (await this.database.getKey('matches', record.code)) return false;
    const row = { record, epoch: 0, serviceTime, updatedAt: Date.now(), chat: [] };
    await this.database.add('matches', row, record.code);
    return true;
  }

  async lease(code: string): Promise<{ record: MatchRecord; lease: Lease } | null> {
    const { store, done } = this.database.transaction('matches', 'readwrite');
    const row = await store.get(code);
    await Promise.all([row && store.put({ ...row, epoch: row.epoch + 1 }, code), done]);
    return row ? { record: row.record, lease: { code, epoch: row.epoch + 1 } } : null;
  }

  async epochs(codes: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const rows = await Promise.all(codes.map((code) => this.database.get('matches', code)));
    return new Map(rows.flatMap((row) => (row ? [[row.record.code, row.epoch] as const] : [])));
  }

  save(lease: Lease, record: MatchRecord): Promise<void> {
    return this.write(lease, () => ({ record }));
  }

  append(lease: Lease, entry: Entry, before: MatchRecord, after: Progress): Promise<void> {
    return this.write(lease, () => ({ record: { ...before, ...after } }), entry);
  }

  entries(code: string, first: number, last: number): Promise<StoredEntry[]> {
    return this.database.getAll('entries', entryRange(code, first, last));
  }

  async chat(code: string): Promise<ChatLine[]> {
    return [...((await this.database.get('matches', code))?.chat ?? [])];
  }

  addChat(lease: Lease, line: ChatLine, dropped: ChatLine | undefined): Promise<void> {
    return this.write(lease, ({ chat }) => ({
      chat: [...chat.filter(({ number }) => number !== dropped?.number), line],
    }));
  }

  replaceChat(lease: Lease, _before: readonly ChatLine[], chat: readonly ChatLine[]): Promise<void> {
    return this.write(lease, () => ({ chat }));
  }

  /** Local matches have no sign-in, so no device is ever signed out. */
  hasDevice(): Promise<boolean> {
    return Promise.resolve(true);
  }

  countBotMatches(): Promise<number> {
    return Promise.resolve(0);
  }

  hasBlockedAny(): Promise<boolean> {
    return Promise.resolve(false);
  }

  formerMembers(): Promise<string[]> {
    return Promise.resolve([]);
  }

  /** Saves the clock between moves, so that a reload gives no time back. */
  async saveTime(code: string): Promise<void> {
    const { store, done } = this.database.transaction('matches', 'readwrite');
    const row = await store.get(code);
    await Promise.all([row && store.put({ ...row, serviceTime: this.now() }, code), done]);
  }

  private async write(
    lease: Lease,
    change: (row: LocalRow) => Partial<LocalRow>,
    entry?: Entry,
  ): Promise<void> {
    const write = this.database.transaction(['matches', 'entries'], 'readwrite');
    const row = await write.objectStore('matches').get(lease.code);
    if (row?.epoch !== lease.epoch) throw new LeaseLostError(`Match ${lease.code} has changed elsewhere`);
    const changed = {
      ...row,
      ...change(row),
      epoch: row.epoch + 1,
      serviceTime: this.now(),
      updatedAt: Date.now(),
    };
    await Promise.all([
      write.objectStore('matches').put(changed, lease.code),
      entry && write.objectStore('entries').put(entry, [lease.code, entry.seq]),
      write.done,
    ]);
    lease.epoch++;
  }
}

import {
  applyEvents,
  entryDice,
  foldEntries,
  type Chooser,
  type Dice,
  type Entry,
  type Game,
  type Ruling,
  type Seat,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import type { Lease, MatchStore } from '../store/match-store';
import { progressOf, startIfReady } from './progress';
import type { MatchRecord } from './record';

/** A match's record and position, which change only after the store has committed the change. */
export class Ledger {
  private constructor(
    private readonly store: MatchStore,
    private readonly lease: Lease,
    private current: { readonly record: MatchRecord; readonly state: unknown },
  ) {}

  static async open(store: MatchStore, code: string): Promise<Ledger | null> {
    const leased = await store.lease(code);
    if (!leased) return null;
    const { record, lease } = leased;
    const state =
      record.header &&
      foldEntries(games[record.game].rules, record.header.state, await store.entries(record));
    return new Ledger(store, lease, { record, state });
  }

  get record(): MatchRecord {
    return this.current.record;
  }

  /** Null in the lobby. */
  get state(): unknown {
    return this.current.state;
  }

  get rules(): Game {
    return games[this.record.game].rules;
  }

  nextDice(): Dice {
    const { seed, header, seq } = this.record;
    return entryDice(seed, header?.nonces ?? [], seq + 1);
  }

  /** Stores a change of seats or settings, and starts play if that made everyone ready. */
  async save(changed: MatchRecord): Promise<void> {
    const record = changed.header
      ? { ...changed, ...progressOf(changed, this.state, changed.seq) }
      : startIfReady(changed);
    await this.store.save(this.lease, record);
    this.current = { record, state: this.state ?? record.header?.state ?? null };
  }

  async append(seat: Seat, by: Chooser, { intent, events }: Ruling): Promise<Entry> {
    const entry = {
      seq: this.record.seq + 1,
      seat,
      by,
      rulesVersion: this.rules.rulesVersion,
      intent,
      events,
      at: Date.now(),
    };
    const state = applyEvents(this.rules, this.state, events);
    const progress = progressOf(this.record, state, entry.seq);
    await this.store.append(this.lease, entry, progress);
    this.current = { record: { ...this.record, ...progress }, state };
    return entry;
  }
}

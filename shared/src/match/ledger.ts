import {
  applyEvents,
  entryDice,
  type Chooser,
  type Dice,
  type Entry,
  type Game,
  type Ruling,
  type Seat,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import type { Services } from '../../../server/src/services';
import type { Lease } from '../../../server/src/store/match-store';
import { clockAfterEntry } from './clock';
import { offersAfterEntry } from './offers';
import { progressOf, startIfReady } from './progress';
import type { MatchRecord } from './record';
import { readLog } from './read-log';

/** A match's record and position, which change only after the store has committed the change. */
export class Ledger {
  private constructor(
    private readonly services: Services,
    readonly lease: Lease,
    private current: { readonly record: MatchRecord; readonly state: unknown },
  ) {}

  static async open(services: Services, code: string): Promise<Ledger | null> {
    const { store, time } = services;
    const leased = await store.lease(code, time.now());
    if (!leased) return null;
    const { record, lease } = leased;
    const state = record.header && (await readLog(store, record, record.header)).state;
    return new Ledger(services, lease, { record, state });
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
    const now = this.services.time.now();
    const record = changed.header
      ? { ...changed, ...progressOf(changed, this.state, changed.seq, now) }
      : startIfReady(changed, now);
    await this.services.store.save(this.lease, record);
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
    const { clock, offers } = this.record;
    const moved = {
      ...this.record,
      clock: clock && clockAfterEntry(clock, entry, this.rules.turn(state)),
      offers: offersAfterEntry(offers, entry),
    };
    const progress = progressOf(moved, state, entry.seq, this.services.time.now());
    await this.services.store.append(this.lease, entry, this.record, progress);
    this.current = { record: { ...this.record, ...progress }, state };
    return entry;
  }
}

import type { Entry } from '@tabletop-tanks/shared';
import {
  LeaseLostError,
  type Effects,
  type Lease,
  type MatchRecord,
  type Progress,
} from '@tabletop-tanks/shared/match';
import { effectStatements } from './effect-statements';
import type { Database } from '../../platform/db/database';
import { playersIn, selectMerged } from './merged-players';
import { insertEntry, updateProgress, updateUnindexedProgress } from './move-statements';
import { makeEntryRow, makeMatchRow, makeProgressRow } from './rows';
import type { MatchRow } from '../../platform/db/schema';
import type { GuardedWrite, Statement } from '../../platform/db/statement';

/** How far `updated_at` may lag behind the last move. Writing it on every move would rewrite its index. */
const ACTIVITY_LAG_MS = 60_000;

/** Writes to a match for whoever holds its lease. Each write checks the lease's epoch, and raises it. */
export class MatchWriter {
  /** The stored `updated_at` of each leased match. */
  private readonly activeAt = new WeakMap<Lease, number>();

  constructor(
    private readonly db: Database,
    private readonly hasWebhook: boolean,
  ) {}

  leaseOf({ code, epoch, updated_at }: MatchRow): Lease {
    const lease = { code, epoch };
    this.activeAt.set(lease, updated_at);
    return lease;
  }

  async save(lease: Lease, record: MatchRecord, effects: Effects): Promise<void> {
    const row = makeMatchRow(record);
    await this.write(lease, {
      guard: this.update(lease, row, playersIn(record)),
      rest: this.statementsFor(record, effects),
    });
    this.activeAt.set(lease, row.updated_at);
  }

  async append(
    lease: Lease,
    entry: Entry,
    before: MatchRecord,
    after: Progress,
    effects: Effects,
  ): Promise<void> {
    const touchesIndexes =
      after.phase !== before.phase ||
      after.wakeAt !== before.wakeAt ||
      Date.now() - (this.activeAt.get(lease) ?? 0) >= ACTIVITY_LAG_MS;
    const row = makeProgressRow(after, before.seats);
    await this.write(lease, {
      guard: touchesIndexes ? updateProgress(lease, row) : updateUnindexedProgress(lease, row),
      rest: [insertEntry(makeEntryRow(lease.code, entry)), ...this.statementsFor(before, effects)],
    });
    if (touchesIndexes) this.activeAt.set(lease, row.updated_at);
  }

  statementsFor({ code, game }: MatchRecord, effects: Effects, at = Date.now()): Statement[] {
    return effectStatements({ code, game, at, hasWebhook: this.hasWebhook }, effects);
  }

  /** A guard for `write`. It also fails if one of `players` has just been merged, so that the room reloads. */
  update({ code, epoch }: Lease, values: Partial<MatchRow>, players: readonly string[] = []): Statement {
    return this.db
      .updateTable('matches')
      .set({ ...values, epoch: epoch + 1 })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .$if(players.length > 0, (query) =>
        query.where((is) => is.not(is.exists(selectMerged(this.db, players)))),
      )
      .compile();
  }

  async write(lease: Lease, write: GuardedWrite): Promise<void> {
    if (!(await this.db.commit(write))) throw new LeaseLostError(`Match ${lease.code} has changed elsewhere`);
    lease.epoch++;
  }
}

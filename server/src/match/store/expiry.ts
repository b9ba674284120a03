// A match's age is the service time since `used_at`. Each method touches a bounded number of rows.
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { latestServiceTime } from '../../platform/db/heartbeat';
import type { DatabaseSchema, Db, MatchRow } from '../../platform/db/schema';
import { IS_LOBBY } from '../../platform/migrations/migrations';

type Condition = (is: ExpressionBuilder<DatabaseSchema, 'matches'>) => Expression<SqlBool>;
export type Deleted = Pick<MatchRow, 'code' | 'game' | 'phase'>;

export class ExpiryStore {
  constructor(private readonly db: Db) {}

  async markUsed(codes: readonly string[], now: number): Promise<void> {
    await this.db.updateTable('matches').set({ used_at: now }).where('code', 'in', codes).execute();
  }

  /** Sets `used_at` on matches that came from a backup or an older version. Returns how many there were. */
  async startAging(now: number, limit: number): Promise<number> {
    const codes = await this.find((is) => is('used_at', 'is', null), limit);
    if (codes.length === 0) return 0;
    await this.db
      .updateTable('matches')
      .set({ used_at: latestServiceTime(this.db, now) })
      .where('code', 'in', codes)
      .execute();
    return codes.length;
  }

  deleteUnopened(createdBefore: number, limit: number): Promise<Deleted[]> {
    return this.delete(
      (is) => is.and([IS_LOBBY, is('epoch', '=', 0), is('used_at', '<', createdBefore)]),
      limit,
    );
  }

  /** Spares a match that waits on a clock or a bot, since it is still being played. */
  deleteIdle(usedBefore: number, limit: number): Promise<Deleted[]> {
    // With a plain `IS NULL`, SQLite would use the index on `wake_at`, and read nearly every match.
    return this.delete(
      (is) => is.and([is('used_at', '<', usedBefore), is(is.fn.coalesce('wake_at', is.lit(-1)), '=', -1)]),
      limit,
    );
  }

  private async find(condition: Condition, limit: number): Promise<string[]> {
    const rows = await this.db.selectFrom('matches').select('code').where(condition).limit(limit).execute();
    return rows.map(({ code }) => code);
  }

  private async delete(condition: Condition, limit: number): Promise<Deleted[]> {
    const codes = await this.find(condition, limit);
    if (codes.length === 0) return [];
    // The condition is checked again, because somebody may have opened one of them since.
    return this.db
      .deleteFrom('matches')
      .where('code', 'in', codes)
      .where(condition)
      .returning(['code', 'game', 'phase'])
      .execute();
  }
}

import type { ChatLine, Entry } from '@tabletop-tanks/shared';
import type { Kysely } from 'kysely';
import type { MatchRecord, Progress } from '../match/record';
import { readStored, unlessDamaged } from './damage';
import { makeEntryRow, makeMatchRow, makeProgressRow, parseEntryRow, parseMatchRow } from './rows';
import type { MatchRow, Tables } from './tables';

/** The right to write to a match. Each load and each write raises the epoch, so it ends with any that its holder does not know of. */
export interface Lease {
  readonly code: string;
  epoch: number;
}

export class LeaseLostError extends Error {}

export class MatchStore {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Returns false if the code is taken. */
  async create(record: MatchRecord): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('matches')
      .values({ ...makeMatchRow(record), epoch: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async find(code: string): Promise<MatchRecord | null> {
    const row = await this.db.selectFrom('matches').selectAll().where('code', '=', code).executeTakeFirst();
    return row ? readStored(code, () => parseMatchRow(row)) : null;
  }

  async entries({ code, seq }: Pick<MatchRecord, 'code' | 'seq'>): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('entries')
      .selectAll()
      .where('code', '=', code)
      .where('seq', '<=', seq)
      .orderBy('seq')
      .execute();
    return readStored(code, () => rows.map(parseEntryRow));
  }

  async lease(code: string): Promise<{ record: MatchRecord; lease: Lease } | null> {
    const row = await this.db
      .updateTable('matches')
      .set((column) => ({ epoch: column('epoch', '+', 1) }))
      .where('code', '=', code)
      .returningAll()
      .executeTakeFirst();
    return row
      ? { record: readStored(code, () => parseMatchRow(row)), lease: { code, epoch: row.epoch } }
      : null;
  }

  save(lease: Lease, record: MatchRecord): Promise<void> {
    return this.write(lease, makeMatchRow(record));
  }

  append(lease: Lease, entry: Entry, progress: Progress): Promise<void> {
    return this.write(lease, makeProgressRow(progress), (db) =>
      db.insertInto('entries').values(makeEntryRow(lease.code, entry)).execute(),
    );
  }

  /** By code. A match that has been deleted is missing. */
  async epochs(codes: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const rows =
      codes.length === 0
        ? []
        : await this.db.selectFrom('matches').select(['code', 'epoch']).where('code', 'in', codes).execute();
    return new Map(rows.map(({ code, epoch }) => [code, epoch]));
  }

  async chat(code: string): Promise<ChatLine[]> {
    const rows = await this.db
      .selectFrom('chat')
      .select('line')
      .where('code', '=', code)
      .orderBy('number')
      .execute();
    return rows.flatMap(({ line }) => unlessDamaged(() => JSON.parse(line) as ChatLine));
  }

  /** `dropped` is the line that makes room for it, if any. */
  addChat(lease: Lease, line: ChatLine, dropped: ChatLine | undefined): Promise<void> {
    const { code } = lease;
    return this.write(lease, {}, async (db) => {
      await db
        .insertInto('chat')
        .values({ code, number: line.number, line: JSON.stringify(line) })
        .execute();
      if (dropped)
        await db.deleteFrom('chat').where('code', '=', code).where('number', '=', dropped.number).execute();
    });
  }

  /** Gives the latest service time that any node has stored, this one included. */
  async beat(serviceTime: number): Promise<number> {
    await this.db
      .insertInto('heartbeat')
      .values({ id: 1, service_time: serviceTime })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ service_time: serviceTime })
          .where('heartbeat.service_time', '<', serviceTime),
      )
      .execute();
    return (await this.db.selectFrom('heartbeat').select('service_time').executeTakeFirstOrThrow())
      .service_time;
  }

  /** Public matches in play and open lobbies, the most recently active first. */
  async listPublic(activeSince: number, limit: number): Promise<MatchRecord[]> {
    const rows = await this.db
      .selectFrom('matches')
      .selectAll()
      .where('is_public', '=', 1)
      .where('updated_at', '>=', activeSince)
      .where((is) =>
        is.or([is('phase', '=', 'playing'), is.and([is('phase', '=', 'lobby'), is('is_open', '=', 1)])]),
      )
      .orderBy('updated_at', 'desc')
      .limit(limit)
      .execute();
    return rows.flatMap((row) => unlessDamaged(() => parseMatchRow(row)));
  }

  async countBotMatches(): Promise<number> {
    const { count } = await this.db
      .selectFrom('matches')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('phase', '=', 'playing')
      .where('bots_only', '=', 1)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  async dueCodes(now: number): Promise<string[]> {
    const rows = await this.db.selectFrom('matches').select('code').where('wake_at', '<=', now).execute();
    return rows.map(({ code }) => code);
  }

  async deleteUnopened(createdBefore: number): Promise<void> {
    await this.db
      .deleteFrom('matches')
      .where('phase', '=', 'lobby')
      .where('epoch', '=', 0)
      .where('created_at', '<', createdBefore)
      .execute();
  }

  async deleteIdle(activeBefore: number): Promise<void> {
    await this.db.deleteFrom('matches').where('updated_at', '<', activeBefore).execute();
  }

  /** Returns false if there was no such match. */
  async delete(code: string): Promise<boolean> {
    return (
      (await this.db.deleteFrom('matches').where('code', '=', code).executeTakeFirstOrThrow())
        .numDeletedRows > 0n
    );
  }

  async stopWaking(code: string): Promise<void> {
    await this.db.updateTable('matches').set({ wake_at: null }).where('code', '=', code).execute();
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('matches').select('code').limit(1).execute();
  }

  async close(): Promise<void> {
    await this.db.destroy();
  }

  private async write(
    lease: Lease,
    values: Partial<MatchRow>,
    more?: (db: Kysely<Tables>) => Promise<unknown>,
  ): Promise<void> {
    const { code, epoch } = lease;
    await this.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('matches')
        .set({ ...values, epoch: epoch + 1 })
        .where('code', '=', code)
        .where('epoch', '=', epoch)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw new LeaseLostError(`Match ${code} has changed elsewhere`);
      await more?.(db);
    });
    lease.epoch++;
  }
}

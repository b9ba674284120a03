import type { ChatLine, Entry } from '@tabletop-tanks/shared';
import type { Kysely } from 'kysely';
import type { MatchRecord, Progress } from '../match/record';
import { makeEntryRow, makeMatchRow, makeProgressRow, parseEntryRow, parseMatchRow } from './rows';
import type { MatchRow, Tables } from './tables';

/** The right to write to a match. Loading the match again ends it. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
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
    return row ? parseMatchRow(row) : null;
  }

  async entries({ code, seq }: Pick<MatchRecord, 'code' | 'seq'>): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('entries')
      .selectAll()
      .where('code', '=', code)
      .where('seq', '<=', seq)
      .orderBy('seq')
      .execute();
    return rows.map(parseEntryRow);
  }

  async lease(code: string): Promise<{ record: MatchRecord; lease: Lease } | null> {
    const row = await this.db
      .updateTable('matches')
      .set((column) => ({ epoch: column('epoch', '+', 1) }))
      .where('code', '=', code)
      .returningAll()
      .executeTakeFirst();
    return row ? { record: parseMatchRow(row), lease: { code, epoch: row.epoch } } : null;
  }

  async save(lease: Lease, record: MatchRecord): Promise<void> {
    await update(this.db, lease, makeMatchRow(record));
  }

  async append(lease: Lease, entry: Entry, progress: Progress): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      await update(transaction, lease, makeProgressRow(progress));
      await transaction.insertInto('entries').values(makeEntryRow(lease.code, entry)).execute();
    });
  }

  async chat(code: string): Promise<ChatLine[]> {
    const rows = await this.db
      .selectFrom('chat')
      .select('line')
      .where('code', '=', code)
      .orderBy('number')
      .execute();
    return rows.map(({ line }) => JSON.parse(line) as ChatLine);
  }

  /** `dropped` is the line that makes room for it, if any. */
  async addChat(lease: Lease, line: ChatLine, dropped: ChatLine | undefined): Promise<void> {
    const { code, epoch } = lease;
    await this.db.transaction().execute(async (transaction) => {
      await update(transaction, lease, { epoch });
      await transaction
        .insertInto('chat')
        .values({ code, number: line.number, line: JSON.stringify(line) })
        .execute();
      if (dropped)
        await transaction
          .deleteFrom('chat')
          .where('code', '=', code)
          .where('number', '=', dropped.number)
          .execute();
    });
  }

  async lastHeartbeat(): Promise<number | undefined> {
    return (await this.db.selectFrom('heartbeat').select('service_time').executeTakeFirst())?.service_time;
  }

  async beat(serviceTime: number): Promise<void> {
    const row = { id: 1, service_time: serviceTime };
    await this.db
      .insertInto('heartbeat')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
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
    return rows.map(parseMatchRow);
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

  async ping(): Promise<void> {
    await this.db.selectFrom('matches').select('code').limit(1).execute();
  }

  async close(): Promise<void> {
    await this.db.destroy();
  }
}

async function update(db: Kysely<Tables>, { code, epoch }: Lease, values: Partial<MatchRow>): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('matches')
    .set(values)
    .where('code', '=', code)
    .where('epoch', '=', epoch)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new LeaseLostError(`Match ${code} has been loaded elsewhere`);
}

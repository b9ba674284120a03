import type { Roster } from '@tabletop-tanks/shared/club/club';
import type { EventSummary, PlayedMatch } from '@tabletop-tanks/shared/club/views';
import type { Paging } from '@tabletop-tanks/shared/protocol/route';
import { unlessDamaged } from '../../platform/db/columns';
import type { Db } from '../../platform/db/schema';
import { currentIdsIn, parseResultRow } from './rows';

/** A club's events and results, which outlive their matches. */
export class HistoryStore {
  constructor(private readonly db: Db) {}

  /** The latest first. */
  async finishedEvents(roster: Roster, { offset, limit }: Paging): Promise<EventSummary[]> {
    const rows = await this.db
      .selectFrom('club_events')
      .select(['id', 'format', 'game', 'phase', 'champion', 'started_at as startedAt'])
      .where('club', '=', roster.id)
      .where('phase', '=', 'finished')
      .orderBy('started_at', 'desc')
      .limit(limit)
      .offset(offset)
      .execute();
    const resolve = await currentIdsIn(this.db, roster.id);
    return rows.map((row) => ({ ...row, champion: resolve(row.champion) }));
  }

  async results(roster: Roster, order: 'asc' | 'desc', { offset, limit }: Paging): Promise<PlayedMatch[]> {
    const rows = await this.db
      .selectFrom('club_results')
      .selectAll()
      .where('club', '=', roster.id)
      .orderBy('finished_at', order)
      .orderBy('code', order)
      .limit(limit)
      .offset(offset)
      .execute();
    const resolve = await currentIdsIn(this.db, roster.id);
    return rows.flatMap((row) => unlessDamaged(() => parseResultRow(row, resolve)));
  }

  async countResults(club: string): Promise<{ all: number; ruledIn: number }> {
    const { all, ruledIn } = await this.db
      .selectFrom('club_results')
      .select(({ fn }) => [fn.countAll().as('all'), fn.max<number | null>('ruled_in').as('ruledIn')])
      .where('club', '=', club)
      .executeTakeFirstOrThrow();
    return { all: Number(all), ruledIn: ruledIn ?? 0 };
  }

  async countEvents(club: string): Promise<number> {
    const { count } = await this.db
      .selectFrom('club_events')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('club', '=', club)
      .executeTakeFirstOrThrow();
    return Number(count);
  }
}

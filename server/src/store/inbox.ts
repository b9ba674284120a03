import { at, STANDINGS, type InboxMatch } from '@tabletop-tanks/shared';
import type { Kysely } from 'kysely';
import type { Caller } from './players';
import { parseSummaryRow, unlessDamaged } from './rows';
import type { DatabaseSchema } from './schema';

export interface Paging {
  readonly offset: number;
  readonly limit: number;
}

export class InboxStore {
  constructor(private readonly db: Kysely<DatabaseSchema>) {}

  /** It reads only the rows of this page, in the order of an index. `now` is in service time. */
  async page({ id, aliases }: Caller, { offset, limit }: Paging, now: number): Promise<InboxMatch[]> {
    const rows = await this.db
      .selectFrom('inbox')
      .innerJoin('matches', 'matches.code', 'inbox.code')
      .leftJoin('players', 'players.id', 'inbox.challenger')
      .select(['inbox.code', 'series', 'game', 'phase', 'seq', 'outcome', 'to_act', 'seats'])
      .select(['standing', 'deadline', 'result', 'seen_line', 'last_line', 'challenger', 'name'])
      .where('player', '=', id)
      // Two players who have merged may both have been in one match. The row that says most stands for both.
      .$if(aliases.length > 1, (query) =>
        query.where('inbox.holder', '=', (main) =>
          main
            .selectFrom('inbox as twin')
            .select('twin.holder')
            .whereRef('twin.code', '=', 'inbox.code')
            .where('twin.holder', 'in', aliases)
            .orderBy((is) => is('twin.result', 'is', null))
            .orderBy('twin.standing')
            .orderBy('twin.holder')
            .limit(1),
        ),
      )
      .orderBy('standing')
      .orderBy('sort_key')
      .orderBy('inbox.code')
      .limit(limit)
      .offset(offset)
      .execute();
    return rows.flatMap((row) =>
      unlessDamaged(() => {
        const { deadline, result, challenger, name } = row;
        const standing = at(STANDINGS, row.standing);
        return {
          ...parseSummaryRow(row),
          standing,
          yourTurn: standing === 'your-turn',
          result,
          leftMs: deadline === null ? null : Math.max(0, deadline - now),
          hasUnreadChat: row.last_line > row.seen_line,
          challenger: challenger === null || name === null ? null : { id: challenger, name },
          isDeclined: row.phase === 'lobby' && row.seats.includes('"isDeclined":true'),
        };
      }),
    );
  }

  async codesOf(player: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('inbox')
      .select('code')
      .distinct()
      .where('player', '=', player)
      .execute();
    return rows.map(({ code }) => code);
  }

  /** A player's challenges that wait for an answer, and whom each is to. */
  challengesBy(challenger: string): Promise<{ code: string; player: string }[]> {
    return this.db
      .selectFrom('inbox')
      .select(['code', 'player'])
      .where('challenger', '=', challenger)
      .execute();
  }
}

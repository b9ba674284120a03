import { at, STANDINGS, type InboxMatch, type MatchResult, type Paging } from '@tabletop-tanks/shared';
import { sql, type InferResult, type Kysely } from 'kysely';
import type { SignedInPlayer } from '../../platform/db/devices';
import { ownResults } from '../../match/store/results';
import { parseSummaryRow, SUMMARY_COLUMNS } from '../../match/store/rows';
import { readOrNull, unlessDamaged } from '../../platform/db/columns';
import type { DatabaseSchema } from '../../platform/db/schema';
import { clockSchema } from '../../match/store/stored-json';

const WAITING = STANDINGS.indexOf('waiting');
const IS_AWAITED = sql`(own_seats & awaited) <> 0`;

function rowsOf(db: Kysely<DatabaseSchema>, { id, aliases }: SignedInPlayer) {
  return (
    db
      .selectFrom('inbox')
      .innerJoin('matches', 'matches.code', 'inbox.code')
      .leftJoin('players', 'players.id', 'inbox.challenger')
      .select(SUMMARY_COLUMNS.map((column) => `matches.${column}` as const))
      .select(['awaited', 'clock'])
      .select(['standing', 'own_seats', 'seen_line', 'last_line', 'challenger', 'name'])
      .where('player', '=', id)
      // Two players who have merged may both have been in one match. The row that says most stands for both.
      .$if(aliases.length > 1, (query) =>
        query.where('inbox.holder', '=', (main) =>
          main
            .selectFrom('inbox as twin')
            .innerJoin('matches as shared', 'shared.code', 'twin.code')
            .select('twin.holder')
            .whereRef('twin.code', '=', 'inbox.code')
            .where('twin.holder', 'in', aliases)
            .orderBy(sql`(twin.own_seats & shared.awaited) = 0`)
            .orderBy('twin.standing')
            .orderBy('twin.holder')
            .limit(1),
        ),
      )
  );
}

function parseInboxRow(
  row: InferResult<ReturnType<typeof rowsOf>>[number],
  result: MatchResult | null,
  now: number,
): InboxMatch {
  const { challenger, name } = row;
  const yourTurn = (row.own_seats & row.awaited) !== 0;
  const clock = yourTurn && row.phase === 'playing' && readOrNull(clockSchema, row.clock);
  return {
    ...parseSummaryRow(row),
    standing: yourTurn ? 'your-turn' : at(STANDINGS, row.standing),
    yourTurn,
    result,
    leftMs: clock ? Math.max(0, clock.deadline - now) : null,
    hasUnreadChat: row.last_line > row.seen_line,
    challenger: challenger === null || name === null ? null : { id: challenger, name },
    isDeclined: row.phase === 'lobby' && row.seats.includes('"isDeclined":true'),
  };
}

export class InboxStore {
  constructor(private readonly db: Kysely<DatabaseSchema>) {}

  /**
   * Matches that the player sits in are sorted as they are read, so that a move writes nothing here: turns by their
   * deadlines, or the longest waiting first. The rest, which pile up, come in the order of an index. `now` is in service time.
   */
  async page(caller: SignedInPlayer, { offset, limit }: Paging, now: number): Promise<InboxMatch[]> {
    const rows = rowsOf(this.db, caller);
    const seated = await rows
      .where('standing', '=', WAITING)
      .orderBy(IS_AWAITED, 'desc')
      .orderBy(sql`CASE WHEN ${IS_AWAITED} THEN COALESCE(wake_at, updated_at) ELSE -updated_at END`)
      .orderBy('inbox.code')
      .limit(offset + limit)
      .execute();
    const first = seated.slice(offset);
    const rest = await rows
      .where('standing', '>', WAITING)
      .orderBy('standing')
      .orderBy('since', 'desc')
      .orderBy('inbox.code')
      .limit(limit - first.length)
      .offset(Math.max(0, offset - seated.length))
      .execute();
    const finished = rest.filter(({ phase }) => phase === 'finished').map(({ code }) => code);
    const results = finished.length > 0 ? await ownResults(this.db, caller.id, finished) : [];
    return [...first, ...rest].flatMap((row) =>
      unlessDamaged(() =>
        parseInboxRow(row, results.find(({ code }) => code === row.code)?.result ?? null, now),
      ),
    );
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

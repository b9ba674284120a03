import { at } from '@tabletop-tanks/shared/basics/lists';
import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import { recordSchema } from '@tabletop-tanks/shared/match/record';
import type { InboxMatch } from '@tabletop-tanks/shared/player/views';
import { STANDINGS } from '@tabletop-tanks/shared/protocol/players';
import type { Paging } from '@tabletop-tanks/shared/protocol/route';
import { sql, type InferResult } from 'kysely';
import { NO_RESULT } from '../../match/store/results';
import { parseSummaryRow, SUMMARY_COLUMNS } from '../../match/store/rows';
import { readOrNull, unlessDamaged } from '../../platform/db/columns';
import type { Db } from '../../platform/db/schema';

const WAITING = STANDINGS.indexOf('waiting');
const FINISHED = STANDINGS.indexOf('finished');
const IS_AWAITED = sql`(own_seats & awaited) <> 0`;

function rowsOf(db: Db, player: string) {
  return db
    .selectFrom('inbox')
    .innerJoin('matches', 'matches.code', 'inbox.code')
    .leftJoin('players', 'players.id', 'inbox.challenger')
    .leftJoin('results', (join) =>
      join.onRef('results.code', '=', 'inbox.code').on('results.holder', '=', player),
    )
    .select(SUMMARY_COLUMNS.map((column) => `matches.${column}` as const))
    .select(['awaited', 'clock', 'results.result'])
    .select(['standing', 'own_seats', 'seen_line', 'last_line', 'challenger', 'name'])
    .where('inbox.player', '=', player);
}

function parseInboxRow(row: InferResult<ReturnType<typeof rowsOf>>[number], now: number): InboxMatch {
  const { challenger, name } = row;
  const yourTurn = (row.own_seats & row.awaited) !== 0;
  const clock = yourTurn && row.phase === 'playing' && readOrNull(recordSchema.shape.clock, row.clock);
  return {
    ...parseSummaryRow(row),
    standing: yourTurn ? 'your-turn' : at(STANDINGS, row.standing),
    yourTurn,
    result: row.phase === 'finished' && row.result !== NO_RESULT ? row.result : null,
    leftMs: clock ? Math.max(0, clock.deadline - now) : null,
    hasUnreadChat: row.last_line > row.seen_line,
    challenger: challenger === null || name === null ? null : { id: challenger, name },
    isDeclined: row.phase === 'lobby' && row.seats.includes('"isDeclined":true'),
  };
}

export class InboxStore {
  constructor(private readonly db: Db) {}

  /**
   * Running matches come first, and are sorted on reading so that a move writes nothing here: the player's turns
   * by deadline, or the longest waiting first. The rest can be many, so they follow an index. `now` is in service
   * time.
   */
  async page(caller: { id: string }, { offset, limit }: Paging, now: number): Promise<InboxMatch[]> {
    const rows = rowsOf(this.db, caller.id);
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
    return [...first, ...rest].flatMap((row) => unlessDamaged(() => parseInboxRow(row, now)));
  }

  /** A player's unanswered challenges, each with the challenged player. */
  challengesBy(challenger: string): Promise<{ code: string; player: string }[]> {
    return this.db
      .selectFrom('inbox')
      .select(['code', 'player'])
      .where('challenger', '=', challenger)
      .execute();
  }

  /**
   * For each player that exists, their name, their doodle and a text that changes with their inbox and their devices. Every write to a match
   * raises its epoch. Matches that ended over a day ago are only counted, so that a long history stays cheap.
   */
  async versions(
    players: readonly string[],
  ): Promise<ReadonlyMap<string, { name: string; doodle: string; version: string }>> {
    const isRecent = sql<boolean>`(standing < ${FINISHED} OR since > ${Date.now() - DAY_MS})`;
    const rows = await this.db
      .selectFrom('players')
      .select(['id', 'name', 'doodle'])
      .select(
        sql<string>`(SELECT count(*) || ' ' || coalesce(max(added_at), 0) FROM devices WHERE player = players.id) || ' ' ||
          (SELECT count(*) || ' ' || coalesce(max(since), 0) || ' ' ||
             coalesce(sum(CASE WHEN ${isRecent} THEN (SELECT epoch FROM matches WHERE code = inbox.code) END), 0)
           FROM inbox WHERE player = players.id)`.as('version'),
      )
      .where('id', 'in', players)
      .execute();
    return new Map(rows.map(({ id, ...player }) => [id, player]));
  }
}

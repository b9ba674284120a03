// Players' own results, which outlive their matches.
import { at, type GameId, type MatchResult } from '@tabletop-tanks/shared';
import { countMatch, type PlayerResult } from '@tabletop-tanks/shared/match';
import { groupBy, uniqBy } from 'es-toolkit';
import type { Kysely } from 'kysely';
import type { DatabaseSchema } from '../../platform/db/schema';
import type { Statement } from '../../platform/db/statement';

/** In the row of someone who played in a match that counts for nothing in their record. They still met the others. */
export const NO_RESULT = 'none';

export const resultIn = ({ result }: Pick<DatabaseSchema['results'], 'result'>): MatchResult | null =>
  result === NO_RESULT ? null : result;

/** A match keeps a result that is there, since it may be a ruling. Nothing is written for a player who has been deleted. */
export function resultStatement(
  match: { code: string; game: GameId; at: number },
  { player, side, result }: PlayerResult,
  ifThere: 'keep' | 'replace',
): Statement {
  return {
    sql: `INSERT INTO results (code, holder, player, game, side, result, finished_at)
          SELECT $1, id, player, $2, $3, $4, $5 FROM aliases WHERE id = $6
          ON CONFLICT (code, holder) DO ${ifThere === 'keep' ? 'NOTHING' : 'UPDATE SET result = excluded.result'}`,
    parameters: [match.code, match.game, side, result ?? NO_RESULT, match.at, player],
  };
}

export interface OwnResult extends Omit<PlayerResult, 'player'> {
  readonly code: string;
  readonly game: GameId;
  readonly finishedAt: number;
}

/** One for each match, the latest first. Players who have merged may have brought several, which are counted together. */
export async function ownResults(
  db: Kysely<DatabaseSchema>,
  player: string,
  codes?: readonly string[],
): Promise<OwnResult[]> {
  const rows = await db
    .selectFrom('results')
    .select(['code', 'game', 'side', 'result', 'finished_at as finishedAt'])
    .where('player', '=', player)
    .$call((query) => (codes ? query.where('code', 'in', codes) : query))
    .orderBy('finished_at', 'desc')
    .orderBy((is) => is('result', '=', NO_RESULT))
    .execute();
  const byCode = groupBy(rows, ({ code }) => code);
  return uniqBy(rows, ({ code }) => code).map((row) => {
    const participants = (byCode[row.code] ?? []).map((own, seat) => ({
      seat,
      player,
      bot: null,
      side: own.side,
      result: resultIn(own),
    }));
    const { players } = countMatch({ participants, hasRatedTerms: false, ruling: null });
    return { ...row, result: at(players, 0).result };
  });
}

// Players' own results, which outlive their matches.
import type { GameId, MatchResult } from '@tabletop-tanks/shared';
import type { PlayerResult } from '@tabletop-tanks/shared/match';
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
          SELECT $1, player, player, $2, $3, $4, $5 FROM aliases WHERE id = $6
          ON CONFLICT (code, holder) DO ${ifThere === 'keep' ? 'NOTHING' : 'UPDATE SET result = excluded.result'}`,
    parameters: [match.code, match.game, side, result ?? NO_RESULT, match.at, player],
  };
}

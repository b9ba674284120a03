// Players' own results, which outlive their matches.
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { PlayerResult } from '@tabletop-tanks/shared/match/effects/results';
import type { MatchResult } from '@tabletop-tanks/shared/protocol/players';
import type { DatabaseSchema } from '../../platform/db/schema';
import type { Statement } from '../../platform/db/statement';

/** Stored when a match does not count for a player. The row still records whom they have played with. */
export const NO_RESULT = 'none';

export const resultIn = ({ result }: Pick<DatabaseSchema['results'], 'result'>): MatchResult | null =>
  result === NO_RESULT ? null : result;

/** The match itself uses `keep`, because an existing row may be a club's ruling. Writes nothing for a deleted player. */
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

// The matches that clubs follow, as they stand. Only the club's side knows of the link.
import type { MatchSummary } from '@tabletop-tanks/shared';
import type { SeatRecord } from '@tabletop-tanks/shared/match';
import type { Expression, ExpressionBuilder, Kysely, SqlBool } from 'kysely';
import { parseSummaryRow, SUMMARY_COLUMNS } from '../../match/store/rows';
import { readOrNull, unlessDamaged } from '../../platform/db/columns';
import type { DatabaseSchema } from '../../platform/db/schema';
import { clockSchema, idListSchema, seatsSchema } from '../../match/store/stored-json';

const DAY_MS = 86_400_000;
/** A match that has started is given up once no clock runs and nobody has opened it for this long. */
const ABANDONED_MS = 7 * DAY_MS;
/** A match with no move for this long no longer keeps its players from another. */
const SITTING_MS = 15 * 60_000;

export interface Followed {
  readonly club: string;
  readonly event: string | null;
  readonly summary: MatchSummary;
  readonly seats: readonly SeatRecord[];
  readonly hosts: readonly string[];
  /** It is being played now, and not over days. */
  readonly isRealTime: boolean;
}

type Joined = ExpressionBuilder<DatabaseSchema, 'club_matches' | 'matches'>;

function needsTending(is: Joined, now: number): Expression<SqlBool> {
  const isDue = is('due_at', '<=', now);
  return is.or([
    is('matches.code', 'is', null),
    is('phase', '=', 'lobby').and(isDue),
    is('phase', '=', 'playing')
      .and('wake_at', 'is', null)
      .and('used_at', '<', now - ABANDONED_MS),
    is('phase', '=', 'finished').and(is('is_counted', '=', 0).or('rematch_code', 'is not', null).or(isDue)),
  ]);
}

export class FollowedStore {
  constructor(private readonly db: Kysely<DatabaseSchema>) {}

  /** Those in a lobby or in play, the oldest first. One that has just ended is among them until it is counted. */
  async live(clubs: readonly string[]): Promise<Followed[]> {
    if (clubs.length === 0) return [];
    const rows = await this.db
      .selectFrom('club_matches')
      .innerJoin('matches', 'matches.code', 'club_matches.code')
      .select(SUMMARY_COLUMNS.map((column) => `matches.${column}` as const))
      .select(['club', 'event', 'hosts', 'clock', 'updated_at'])
      .where('club', 'in', clubs)
      .where('is_counted', '=', 0)
      .orderBy('created_at')
      .orderBy('matches.code')
      .execute();
    return rows.flatMap((row) =>
      unlessDamaged(() => ({
        club: row.club,
        event: row.event,
        summary: parseSummaryRow(row),
        seats: readOrNull(seatsSchema, row.seats) ?? [],
        hosts: readOrNull(idListSchema, row.hosts) ?? [],
        isRealTime:
          row.phase !== 'finished' &&
          (readOrNull(clockSchema, row.clock)?.turnMs ?? 0) < DAY_MS &&
          Date.now() - row.updated_at < SITTING_MS,
      })),
    );
  }

  /** A club's matches that have ended, gone, or been waited for long enough. `now` is in service time. */
  async dueIn(club: string, now: number): Promise<string[]> {
    const rows = await this.due(now)
      .select('club_matches.code')
      .where('club', '=', club)
      .orderBy('updated_at')
      .execute();
    return rows.map(({ code }) => code);
  }

  async dueClubs(now: number, limit: number): Promise<string[]> {
    const rows = await this.due(now)
      .select('club')
      .union(
        this.db
          .selectFrom('clubs')
          .select('id as club')
          .where((is) => is('is_due', '=', is.lit(1))),
      )
      .limit(limit)
      .execute();
    return rows.map(({ club }) => club);
  }

  private due(now: number) {
    return this.db
      .selectFrom('club_matches')
      .leftJoin('matches', 'matches.code', 'club_matches.code')
      .where((is) => needsTending(is, now));
  }
}

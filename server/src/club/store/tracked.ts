// Reads the current state of the matches that clubs track.
import { isDue, type MatchStatus, type UncountedMatch } from '@tabletop-tanks/shared/club';
import { recordSchema } from '@tabletop-tanks/shared/match';
import { uniq } from 'es-toolkit';
import { parseSummaryRow, SUMMARY_COLUMNS } from '../../match/store/rows';
import { withCurrentPlayers } from '../../match/store/merged-players';
import { readOrNull, unlessDamaged } from '../../platform/db/columns';
import type { Db } from '../../platform/db/schema';

const STATUS = ['phase', 'wake_at as wakeAt', 'used_at as usedAt', 'rematch_code as rematchCode'] as const;

export class TrackedMatchStore {
  constructor(private readonly db: Db) {}

  async uncounted(clubs: readonly string[]): Promise<UncountedMatch[]> {
    if (clubs.length === 0) return [];
    const rows = await this.db
      .selectFrom('club_matches')
      .innerJoin('matches', 'matches.code', 'club_matches.code')
      .select(SUMMARY_COLUMNS.map((column) => `matches.${column}` as const))
      .select(['club', 'event', 'hosts', 'clock', 'created_at', 'updated_at'])
      .where('club', 'in', clubs)
      .where('is_counted', '=', 0)
      .orderBy('created_at')
      .orderBy('matches.code')
      .execute();
    const { shape } = recordSchema;
    const matches = rows.flatMap((row) =>
      unlessDamaged(() => ({
        club: row.club,
        event: row.event,
        summary: parseSummaryRow(row),
        seats: readOrNull(shape.seats, row.seats) ?? [],
        hosts: readOrNull(shape.hosts, row.hosts) ?? [],
        turnMs: readOrNull(shape.clock, row.clock)?.turnMs ?? 0,
        createdAt: row.created_at,
        updatedAt: row.updated_at,
      })),
    );
    return withCurrentPlayers(this.db, matches);
  }

  async statuses(club: string): Promise<Map<string, MatchStatus>> {
    const rows = await this.db
      .selectFrom('club_matches')
      .innerJoin('matches', 'matches.code', 'club_matches.code')
      .select(['matches.code', ...STATUS])
      .where('club', '=', club)
      .orderBy('updated_at')
      .execute();
    return new Map(rows.map((row) => [row.code, row]));
  }

  /** The clubs with a match that is due, or with a member who was renamed, merged or deleted. */
  async dueClubs(serviceTime: number, only?: string): Promise<string[]> {
    const matches = await this.db
      .selectFrom('club_matches')
      .leftJoin('matches', 'matches.code', 'club_matches.code')
      .select(['club', 'is_counted', 'due_at as dueAt', ...STATUS])
      .$if(only !== undefined, (query) => query.where('club', '=', only ?? ''))
      .execute();
    const due = matches.filter(({ phase, is_counted, dueAt, ...status }) =>
      isDue({ isCounted: is_counted === 1, dueAt }, phase ? { ...status, phase } : undefined, serviceTime),
    );
    const marked = await this.db
      .selectFrom('clubs')
      .select('id as club')
      .where((is) => is('is_due', '=', is.lit(1)))
      .execute();
    return uniq([...marked, ...due].map(({ club }) => club));
  }
}

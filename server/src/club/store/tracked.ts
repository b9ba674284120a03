// Reads the current state of the matches that clubs track.
import type { MatchStatus, UncountedMatch } from '@tabletop-tanks/shared/club/club';
import { isDue } from '@tabletop-tanks/shared/club/matches';
import { recordSchema } from '@tabletop-tanks/shared/match/record';
import { chunk, compact, uniq } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { withCurrentPlayers } from '../../match/store/merged-players';
import { parseSummaryRow, SUMMARY_COLUMNS } from '../../match/store/rows';
import { readOrNull, unlessDamaged } from '../../platform/db/columns';
import type { Db } from '../../platform/db/schema';

const CODES_PER_READ = 500;
const STATUS = ['phase', 'wake_at as wakeAt', 'used_at as usedAt', 'rematch_code as rematchCode'] as const;

export class TrackedMatchStore {
  /** By code. Every write to a match raises its epoch, so a busy club costs a read of only the changed ones. */
  private readonly parsed = new LRUCache<string, UncountedMatch & { epoch: number }>({ max: 5000 });

  constructor(private readonly db: Db) {}

  async uncounted(clubs: readonly string[]): Promise<UncountedMatch[]> {
    if (clubs.length === 0) return [];
    const tracked = this.db
      .selectFrom('club_matches')
      .innerJoin('matches', 'matches.code', 'club_matches.code');
    const heads = await tracked
      .select(['matches.code', 'epoch'])
      .where('club', 'in', clubs)
      .where('is_counted', '=', 0)
      .orderBy('created_at')
      .orderBy('matches.code')
      .execute();
    const matches = new Map(heads.map(({ code }) => [code, this.parsed.get(code)]));
    const changed = heads.flatMap(({ code, epoch }) => (matches.get(code)?.epoch === epoch ? [] : code));
    const { shape } = recordSchema;
    for (const codes of chunk(changed, CODES_PER_READ)) {
      const rows = await tracked
        .select(SUMMARY_COLUMNS.map((column) => `matches.${column}` as const))
        .select(['club', 'event', 'epoch', 'hosts', 'clock', 'created_at', 'updated_at'])
        .where('matches.code', 'in', codes)
        .execute();
      for (const row of rows) {
        const [match] = unlessDamaged(() => ({
          club: row.club,
          event: row.event,
          epoch: row.epoch,
          summary: parseSummaryRow(row),
          seats: readOrNull(shape.seats, row.seats) ?? [],
          hosts: readOrNull(shape.hosts, row.hosts) ?? [],
          turnMs: readOrNull(shape.clock, row.clock)?.turnMs ?? 0,
          createdAt: row.created_at,
          updatedAt: row.updated_at,
        }));
        matches.set(row.code, match);
        this.parsed.set(row.code, match);
      }
    }
    return withCurrentPlayers(this.db, compact([...matches.values()]));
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

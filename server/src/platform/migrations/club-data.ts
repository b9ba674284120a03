// Upgrades the clubs and results that version 0.1.0 stored, after migration 012 or restoring an older backup.
// It reads rows directly in that version's format, not through today's stores.
import { countLegs } from '@tabletop-tanks/shared/club/event/counting';
import type { ClubEvent } from '@tabletop-tanks/shared/club/event/event';
import { summaryOf } from '@tabletop-tanks/shared/club/event/view';
import { hasHandicaps, resultUnder } from '@tabletop-tanks/shared/match/effects/results';
import type { PastTenure, SeatRecord } from '@tabletop-tanks/shared/match/record';
import { keyOfPlayer } from '@tabletop-tanks/shared/match/seats/keys';
import { withBotMove } from '@tabletop-tanks/shared/match/seats/tenures';
import { sql, type Kysely } from 'kysely';
import { flag, unlessDamaged } from '../db/columns';
import type { DatabaseSchema } from '../db/schema';

type Db = Kysely<DatabaseSchema>;
type ReleasedSeat = SeatRecord & { readonly tokenHash?: string | null };

/** No club has this id. */
const UNKNOWN_CLUB = '';

/** A series belongs to the club that tracks or has counted its first match. Only clubs reserve seats. */
async function linkMatchesToClubs(db: Db): Promise<void> {
  await sql`UPDATE matches SET club_id = ${UNKNOWN_CLUB}, is_members_only = 1
            WHERE series IN (SELECT code FROM matches WHERE seats LIKE '%"isReserved":true%')`.execute(db);
  for (const table of ['club_results', 'club_matches'].map((name) => sql.table(name)))
    await sql`UPDATE matches SET club_id = known.club, is_members_only = 1,
              is_event = CASE WHEN known.event IS NOT NULL AND known.code = matches.code THEN 1 ELSE 0 END
              FROM ${table} AS known WHERE known.code = matches.series`.execute(db);
}

/** A public table stays public if an organiser hosts it. */
async function settlePublicTables(db: Db): Promise<void> {
  await sql`UPDATE matches SET is_members_only = 0 WHERE is_members_only = 1 AND is_public + is_open > 0 AND EXISTS (
              SELECT 1 FROM club_members JOIN aliases ON aliases.player = club_members.player
              WHERE club = matches.club_id AND role IN ('owner', 'organiser')
              AND matches.hosts LIKE ${`%"${keyOfPlayer('')}`} || aliases.id || '"%')`.execute(db);
  await db
    .updateTable('matches')
    .set({ is_public: 0, is_open: 0 })
    .where('is_members_only', '=', 1)
    .execute();
}

/** Records where a bot played for a person, in matches that are in play or not yet counted. */
async function noteStandIns(db: Db): Promise<void> {
  const uncounted = db.selectFrom('club_matches').select('code').where('is_counted', '=', 0);
  const moves = await db
    .selectFrom('matches')
    .innerJoin('entries', 'entries.code', 'matches.code')
    .select(({ fn }) => ['matches.code', 'seat', fn.max('entries.seq').as('last')])
    .where((is) => is('phase', '=', 'playing').or('matches.code', 'in', uncounted))
    .where('chooser', '=', 'bot')
    .groupBy(['matches.code', 'seat'])
    .execute();
  for (const { code, seat, last } of moves) {
    const row = await db
      .selectFrom('matches')
      .select(['seats', 'tenures'])
      .where('code', '=', code)
      .executeTakeFirstOrThrow();
    const [seats] = unlessDamaged(() => {
      const tenures = JSON.parse(row.tenures) as PastTenure[];
      const stored = {
        seats: (JSON.parse(row.seats) as ReleasedSeat[]).map(({ tokenHash, ...rest }) => ({
          ...rest,
          holder: rest.holder ?? tokenHash ?? null,
        })),
      };
      const wasForAnother = tenures.some((past) => past.seat === seat && last <= (past.to ?? 0));
      return JSON.stringify(wasForAnother ? stored.seats : withBotMove(stored, seat).seats);
    });
    if (seats) await db.updateTable('matches').set({ seats }).where('code', '=', code).execute();
  }
}

/** In 0.1.0, a ruling only removed its match from the ratings, and some champions were wrong. */
async function recountEvent(db: Db, club: string, id: string): Promise<void> {
  const { content } = await db
    .selectFrom('club_events')
    .select('content')
    .where((is) => is.and({ club, id }))
    .executeTakeFirstOrThrow();
  const [counted] = unlessDamaged(() => {
    const { event } = JSON.parse(content) as { event: ClubEvent };
    return {
      champion: summaryOf(event).champion,
      legs: countLegs(event),
      isRated: !event.setUps.some(hasHandicaps),
    };
  });
  if (!counted) return;
  const { champion, legs, isRated } = counted;
  await db
    .updateTable('club_events')
    .set({ champion })
    .where((is) => is.and({ club, id }))
    .execute();
  const results = await db
    .selectFrom('club_results')
    .select('code')
    .where((is) => is.and({ club, event: id }))
    .execute();
  for (const { code } of results) {
    const { ruling } = legs.get(code) ?? { ruling: 'void' as const };
    if (ruling === null) continue;
    await db
      .updateTable('club_results')
      .set({ is_rated: flag(isRated), ruling: JSON.stringify(ruling) })
      .where((is) => is.and({ club, code }))
      .execute();
    for (const side of [0, 1])
      await db
        .updateTable('results')
        .set({ result: resultUnder(ruling, side) ?? 'none' })
        .where((is) => is.and({ code, side }))
        .execute();
  }
}

export async function fillClubColumns(db: Db): Promise<void> {
  await linkMatchesToClubs(db);
  await settlePublicTables(db);
  await noteStandIns(db);
  for (const { club, id } of await db.selectFrom('club_events').select(['club', 'id']).execute())
    await recountEvent(db, club, id);
  // A club's next change stores its members' labels.
  await db.updateTable('clubs').set({ is_due: 1 }).execute();
}

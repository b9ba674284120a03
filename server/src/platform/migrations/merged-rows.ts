// Migration 014, which a merge and a restore also run. It files rows under their players' current ids.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { groupBy, sortBy, uniqBy } from 'es-toolkit';
import { sql, type Kysely } from 'kysely';
import type { DatabaseSchema } from '../db/schema';

type InboxRow = DatabaseSchema['inbox'];
type ResultRow = DatabaseSchema['results'];

/** The entry with the most pressing standing, given the seats and the chat of all of them. */
function combineEntries(rows: InboxRow[]): InboxRow {
  return sortBy(rows, ['standing']).reduce((first, other) => ({
    ...first,
    own_seats: first.own_seats | other.own_seats,
    challenger: first.challenger ?? other.challenger,
    seen_line: Math.max(first.seen_line, other.seen_line),
    last_line: Math.max(first.last_line, other.last_line),
  }));
}

/** A player who was on two sides gets no result. */
function combineResults(rows: ResultRow[]): ResultRow {
  const row = rows.find(({ result }) => result !== 'none') ?? at(rows, 0);
  return uniqBy(rows, ({ side }) => side).length > 1 ? { ...row, result: 'none' } : row;
}

/** Does so for one player, or for all. Players who were in the same match before they merged get one row for it. */
export async function rekeyMergedRows(db: Kysely<DatabaseSchema>, player?: string): Promise<void> {
  const isInScope = player === undefined ? sql`TRUE` : sql`player = ${player}`;
  async function rekey<Row extends InboxRow | ResultRow>(
    name: 'inbox' | 'results',
    combine: (rows: Row[]) => Row,
  ) {
    const table = sql.table(name);
    // `|| ''` keeps SQLite on the primary key. By the index of players, this would be quadratic in their matches.
    const { rows } = await sql<Row>`SELECT * FROM ${table} AS own WHERE ${isInScope} AND EXISTS (
      SELECT 1 FROM ${table} WHERE code = own.code AND holder <> own.holder AND player || '' = own.player)`.execute(
      db,
    );
    for (const row of Object.values(groupBy(rows, (row) => `${row.code} ${row.player}`)).map(combine)) {
      await sql`DELETE FROM ${table} WHERE code = ${row.code} AND player = ${row.player}`.execute(db);
      await db.insertInto(name).values(row).execute();
    }
    await sql`UPDATE ${table} SET holder = player WHERE holder <> player AND ${isInScope}`.execute(db);
  }
  await rekey('inbox', combineEntries);
  await rekey('results', combineResults);
  await sql`INSERT INTO alerts (code, holder, kind, device, due_at, tries)
            SELECT code, player, kind, device, due_at, tries FROM alerts JOIN aliases ON id = holder
            WHERE id <> player AND ${isInScope} ON CONFLICT DO NOTHING`.execute(db);
  const earlierIds = sql`(SELECT id FROM aliases WHERE id <> player AND ${isInScope})`;
  await sql`DELETE FROM alerts WHERE holder IN ${earlierIds}`.execute(db);
  for (const table of [sql.table('screens'), sql.table('sign_outs')])
    await sql`UPDATE ${table} SET player = (SELECT player FROM aliases WHERE id = ${table}.player)
              WHERE player IS NOT NULL AND player IN ${earlierIds}`.execute(db);
}

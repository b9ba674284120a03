import { sql } from 'kysely';
import type { Database } from './database';
import type { Db } from './schema';

type Row = Record<string, unknown>;
type Scan = (snapshot: Db, table: string) => AsyncGenerator<Row[]>;

/** The largest rows have about 500 KB. */
const ROWS_PER_READ = 100;

const byRowId: Scan = async function* (snapshot, table) {
  for (let after = 0; ;) {
    const { rows } = await sql<Row & { row_id: number }>`
      select rowid as row_id, * from ${sql.table(table)} where rowid > ${after}
      order by rowid limit ${sql.lit(ROWS_PER_READ)}`.execute(snapshot);
    const last = rows.at(-1);
    if (!last) return;
    after = last.row_id;
    yield rows.map((row) => ({ ...row, row_id: undefined }));
  }
};

const byCursor: Scan = async function* (snapshot, table) {
  await sql`declare scan no scroll cursor for select * from ${sql.table(table)}`.execute(snapshot);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_READ)} from scan`.execute(snapshot);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close scan`.execute(snapshot);
};

/** Reads a whole table within a transaction, a few rows at a time. */
export const scans: Readonly<Record<Database['engine'], Scan>> = { sqlite: byRowId, postgres: byCursor };

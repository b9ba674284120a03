// A backup is lines of JSON: a header, one line per row, and a row count that shows the file is complete.
import * as z from 'zod';
import { pushKeysSchema } from '../../alerts/store';
import type { Database } from '../../platform/db/database';
import { scans } from '../../platform/db/scan';
import type { Db } from '../../platform/db/schema';
import { fillClubColumns } from '../../platform/migrations/club-data';
import { rekeyMergedRows } from '../../platform/migrations/merged-rows';
import { OperatorError } from '../../platform/operator-error';
import { noteRestore } from '../../player/store/kept';

const FORMAT = 'tabletop-tanks-backup';
const VERSION = 6;
/** Each release's last migration, and the backup version that it can restore. */
const RELEASED_VERSIONS = [
  { migration: 4, version: 1 },
  { migration: 11, version: 4 },
  { migration: 14, version: 5 },
];
/** A batch ends at whichever limit it reaches first. */
const BATCH = { rows: 200, characters: 1_000_000 };

const SERVER_TABLES = ['heartbeat', 'server_keys'] as const;
/** In foreign-key order. */
const TABLES = [
  ...SERVER_TABLES,
  ...(['players', 'aliases', 'devices', 'pairings', 'sign_outs', 'kept', 'results', 'blocks'] as const),
  ...(['matches', 'entries', 'chat', 'inbox', 'alerts'] as const),
  ...(['clubs', 'club_codes', 'club_members', 'club_chat', 'club_shelf'] as const),
  ...(['club_events', 'club_matches', 'club_results'] as const),
] as const;
type Table = (typeof TABLES)[number];

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const lineSchema = z.union([
  z
    .strictObject({
      table: z.enum(TABLES),
      row: z.record(z.string().regex(/^\w{1,40}$/), z.union([z.string(), z.number(), z.null()])),
    })
    // A server cannot start with damaged push keys.
    .refine(
      ({ table, row }) =>
        table !== 'server_keys' || row.name !== 'push' || parseLine(pushKeysSchema, String(row.value)),
    ),
  z.strictObject({ rows: z.int() }),
]);

/** An unmigrated database is backed up with its own tables and version, so that its release can restore it. */
async function formatOf(
  db: Database,
  lastMigration?: string,
): Promise<{ version: number; tables: readonly Table[] }> {
  if (lastMigration === undefined) return { version: VERSION, tables: TABLES };
  const present = (await db.introspection.getTables()).map(({ name }) => name);
  const release = RELEASED_VERSIONS.find(({ migration }) => parseInt(lastMigration) <= migration);
  return { version: release?.version ?? VERSION, tables: TABLES.filter((table) => present.includes(table)) };
}

/** Reads in one transaction, for a consistent copy of a running server. Gives the number of matches. */
export async function writeBackup(
  db: Database,
  write: (lines: string) => Promise<unknown>,
  lastMigration?: string,
): Promise<number> {
  const { version, tables } = await formatOf(db, lastMigration);
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (snapshot) => {
      const counts = { rows: 0, matches: 0 };
      await write(`${JSON.stringify({ format: FORMAT, version })}\n`);
      for (const table of tables) {
        for await (const rows of scans[db.engine](snapshot, table)) {
          let lines = '';
          for (const row of rows) {
            // Leave out `used_at`, so that restored rows do not expire at once.
            lines += `${JSON.stringify({ table, row: { ...row, used_at: undefined } })}\n`;
            if (lines.length < BATCH.characters) continue;
            await write(lines);
            lines = '';
          }
          await write(lines);
          counts.rows += rows.length;
          if (table === 'matches') counts.matches += rows.length;
        }
      }
      await write(`${JSON.stringify({ rows: counts.rows })}\n`);
      return counts.matches;
    });
}

/** Batches consecutive rows that have the same table and columns. The database checks the columns. */
class Inserter {
  private batch: { table: Table; shape: string; rows: object[]; characters: number } | undefined;

  constructor(private readonly db: Db) {}

  async add(table: Table, row: object, characters: number): Promise<void> {
    const shape = [table, ...Object.keys(row)].join();
    if (shape !== this.batch?.shape) await this.flush();
    const batch = (this.batch ??= { table, shape, rows: [], characters: 0 });
    batch.characters += characters;
    if (batch.rows.push(row) >= BATCH.rows || batch.characters >= BATCH.characters) await this.flush();
  }

  async flush(): Promise<void> {
    const { batch } = this;
    this.batch = undefined;
    if (batch) await this.db.insertInto(batch.table).values(batch.rows).execute();
  }
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Gives the backup's version. */
function checkHeader(line: string): number {
  const header = parseLine(headerSchema, line.replace(/^\uFEFF/, ''));
  if (!header) throw new OperatorError('The file is not a backup of Tabletop Tanks.');
  if (header.version > VERSION)
    throw new OperatorError(
      `The backup has format version ${header.version}, and this build reads up to version ${VERSION}.`,
    );
  return header.version;
}

/** Loads all of a backup or none of it. Gives the number of matches. */
export function readBackup(db: Db, openLines: () => AsyncIterable<string>): Promise<number> {
  return db.transaction().execute(async (target) => {
    for (const table of ['matches', 'players'] as const)
      if (await target.selectFrom(table).select('used_at').limit(1).executeTakeFirst())
        throw new OperatorError(
          `The database already holds ${table}, and restoring never overwrites. Use an empty one.`,
        );
    for (const table of SERVER_TABLES) await target.deleteFrom(table).execute();
    const inserter = new Inserter(target);
    const counts = { lines: 0, rows: 0, matches: 0 };
    let version = VERSION;
    for await (const line of openLines()) {
      if (++counts.lines === 1) {
        version = checkHeader(line);
        continue;
      }
      const item = parseLine(lineSchema, line);
      if (item && 'rows' in item && item.rows === counts.rows) {
        await inserter.flush();
        if (version < 5) await fillClubColumns(target);
        await rekeyMergedRows(target);
        await noteRestore(target);
        return counts.matches;
      }
      if (!item || 'rows' in item)
        throw new OperatorError(
          `The backup is damaged or cut short at line ${counts.lines}. Nothing was restored.`,
        );
      await inserter.add(item.table, item.row, line.length);
      counts.rows++;
      counts.matches += Number(item.table === 'matches');
    }
    throw new OperatorError('The backup is cut short. Nothing was restored.');
  });
}

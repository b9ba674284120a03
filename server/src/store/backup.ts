// A backup is lines of JSON: a header, one line per row, and a count that shows the file to be whole.
import type { Kysely } from 'kysely';
import * as z from 'zod';
import { OperatorError } from '../operator-error';
import type { DatabaseSchema } from './schema';

const FORMAT = 'tabletop-tanks-backup';
const VERSION = 2;
const MATCHES_PER_READ = 100;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const lineSchema = z.union([
  z.strictObject({
    table: z.enum(['matches', 'entries', 'chat', 'heartbeat']),
    row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
  }),
  z.strictObject({ rows: z.int() }),
]);

/** Reads in one transaction, so that it sees one moment of a database that is being served. Gives the number of matches. */
export function writeBackup(
  db: Kysely<DatabaseSchema>,
  write: (lines: string) => Promise<unknown>,
): Promise<number> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (snapshot) => {
      const counts = { rows: 0, matches: 0 };
      const put = (table: keyof DatabaseSchema, rows: readonly object[]): Promise<unknown> => {
        counts.rows += rows.length;
        return write(rows.map((row) => `${JSON.stringify({ table, row })}\n`).join(''));
      };
      await write(`${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
      await put('heartbeat', await snapshot.selectFrom('heartbeat').selectAll().execute());
      for (let after: string | undefined = ''; after !== undefined;) {
        const matches: DatabaseSchema['matches'][] = await snapshot
          .selectFrom('matches')
          .selectAll()
          .where('code', '>', after)
          .orderBy('code')
          .limit(MATCHES_PER_READ)
          .execute();
        const codes = matches.map(({ code }) => code);
        // Ages are left out, so that a restored match starts its own afresh.
        await put(
          'matches',
          matches.map((match) => ({ ...match, used_at: undefined })),
        );
        for (const table of codes.length > 0 ? (['entries', 'chat'] as const) : [])
          await put(table, await snapshot.selectFrom(table).selectAll().where('code', 'in', codes).execute());
        counts.matches += codes.length;
        after = codes.at(-1);
      }
      await write(`${JSON.stringify({ rows: counts.rows })}\n`);
      return counts.matches;
    });
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function checkHeader(line: string): void {
  const header = parseLine(headerSchema, line.replace(/^\uFEFF/, ''));
  if (!header) throw new OperatorError('The file is not a backup of Tabletop Tanks.');
  if (header.version > VERSION)
    throw new OperatorError(
      `The backup has format version ${header.version}, and this build reads up to version ${VERSION}.`,
    );
}

/** Loads all of a backup or none of it. Gives the number of matches. */
export function readBackup(
  db: Kysely<DatabaseSchema>,
  openLines: () => AsyncIterable<string>,
): Promise<number> {
  return db.transaction().execute(async (target) => {
    if (await target.selectFrom('matches').select('code').limit(1).executeTakeFirst()) {
      throw new OperatorError(
        'The database already holds matches, and restoring never overwrites. Use an empty one.',
      );
    }
    await target.deleteFrom('heartbeat').execute();
    const counts = { lines: 0, rows: 0, matches: 0 };
    for await (const line of openLines()) {
      if (++counts.lines === 1) {
        checkHeader(line);
        continue;
      }
      const item = parseLine(lineSchema, line);
      if (item && 'rows' in item && item.rows === counts.rows) return counts.matches;
      if (!item || 'rows' in item)
        throw new OperatorError(
          `The backup is damaged or cut short at line ${counts.lines}. Nothing was restored.`,
        );
      // The database checks the columns.
      await target.insertInto(item.table).values(item.row).execute();
      counts.rows++;
      counts.matches += Number(item.table === 'matches');
    }
    throw new OperatorError('The backup is cut short. Nothing was restored.');
  });
}

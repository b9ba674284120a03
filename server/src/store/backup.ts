// A backup is lines of JSON: a header, one line per row, and a count that shows the file to be whole.
import { at } from '@tabletop-tanks/shared';
import type { Kysely } from 'kysely';
import * as z from 'zod';
import { OperatorError } from '../operator-error';
import { noteRestore } from './kept';
import type { DatabaseSchema } from './schema';

const FORMAT = 'tabletop-tanks-backup';
const VERSION = 4;
const PER_READ = 100;
const SERVER_TABLES = ['heartbeat', 'server_keys'] as const;
const PLAYER_TABLES = ['aliases', 'devices', 'pairings', 'kept', 'results'] as const;
const MATCH_TABLES = ['entries', 'chat', 'inbox', 'alerts'] as const;
const CLUB_TABLES = [
  'club_codes',
  'club_members',
  'club_chat',
  'club_shelf',
  'club_events',
  'club_matches',
  'club_results',
] as const;

type Put = (table: keyof DatabaseSchema, rows: readonly object[]) => Promise<unknown>;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const lineSchema = z.union([
  z.strictObject({
    table: z.enum([
      ...SERVER_TABLES,
      'players',
      ...PLAYER_TABLES,
      'blocks',
      'matches',
      ...MATCH_TABLES,
      'clubs',
      ...CLUB_TABLES,
    ]),
    row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
  }),
  z.strictObject({ rows: z.int() }),
]);

async function putPlayers(snapshot: Kysely<DatabaseSchema>, put: Put): Promise<void> {
  for (let after = ''; ;) {
    const players = await snapshot
      .selectFrom('players')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(PER_READ)
      .execute();
    const ids = players.map(({ id }) => id);
    if (ids.length === 0) break;
    await put('players', players);
    for (const table of PLAYER_TABLES)
      await put(table, await snapshot.selectFrom(table).selectAll().where('player', 'in', ids).execute());
    after = at(ids, ids.length - 1);
  }
  // A block names two players, so it comes after them all.
  await put('blocks', await snapshot.selectFrom('blocks').selectAll().execute());
}

async function putClubs(snapshot: Kysely<DatabaseSchema>, put: Put): Promise<void> {
  for (const club of await snapshot.selectFrom('clubs').selectAll().orderBy('id').execute()) {
    await put('clubs', [{ ...club, used_at: undefined }]);
    for (const table of CLUB_TABLES)
      await put(table, await snapshot.selectFrom(table).selectAll().where('club', '=', club.id).execute());
  }
}

/** Gives their number. */
async function putMatches(snapshot: Kysely<DatabaseSchema>, put: Put): Promise<number> {
  for (let after = '', count = 0; ;) {
    const matches = await snapshot
      .selectFrom('matches')
      .selectAll()
      .where('code', '>', after)
      .orderBy('code')
      .limit(PER_READ)
      .execute();
    const codes = matches.map(({ code }) => code);
    if (codes.length === 0) return count;
    // Ages are left out, so that a restored match starts its own afresh.
    await put(
      'matches',
      matches.map((match) => ({ ...match, used_at: undefined })),
    );
    for (const table of MATCH_TABLES)
      await put(table, await snapshot.selectFrom(table).selectAll().where('code', 'in', codes).execute());
    count += codes.length;
    after = at(codes, codes.length - 1);
  }
}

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
      let rowCount = 0;
      const put: Put = (table, rows) => {
        rowCount += rows.length;
        return write(rows.map((row) => `${JSON.stringify({ table, row })}\n`).join(''));
      };
      await write(`${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
      for (const table of SERVER_TABLES)
        await put(table, await snapshot.selectFrom(table).selectAll().execute());
      await putPlayers(snapshot, put);
      const matches = await putMatches(snapshot, put);
      await putClubs(snapshot, put);
      await write(`${JSON.stringify({ rows: rowCount })}\n`);
      return matches;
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
    if (await target.selectFrom('players').select('id').limit(1).executeTakeFirst())
      throw new OperatorError(
        'The database already holds players, and restoring never overwrites. Use an empty one.',
      );
    for (const table of SERVER_TABLES) await target.deleteFrom(table).execute();
    const counts = { lines: 0, rows: 0, matches: 0 };
    for await (const line of openLines()) {
      if (++counts.lines === 1) {
        checkHeader(line);
        continue;
      }
      const item = parseLine(lineSchema, line);
      if (item && 'rows' in item && item.rows === counts.rows) {
        await noteRestore(target);
        return counts.matches;
      }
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

// A file of armies, maps, progress and matches on this device. A player's export can be loaded as one too.
import { SEAT_KINDS } from '@tabletop-tanks/shared';
import type { StoredEntry } from '@tabletop-tanks/shared/match';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { isGameId } from '../../games/registry';
import { downloadText } from '../../ui/controls';
import { entryRange, withDatabase, type LocalRow } from '../../data/local/database';
import { addLocalThings } from '../../data/player/shelves';
import type { Work } from '../../data/player/sign-out';
import { keptThingSchema } from '../../data/storage/leftovers';
import { t as common } from '../../text';

export const WORK_FILE_MEGABYTES = 32;

/** As much as the list of matches needs. The rest is checked when the match is opened, as any stored one is. */
const listedSchema = z.object({
  updatedAt: z.number(),
  record: z
    .object({
      code: z.string().regex(/^\w{1,32}$/),
      game: z.string().refine(isGameId),
      phase: z.enum(['lobby', 'playing', 'finished']),
      seq: z.int(),
      toAct: z.array(z.int().min(0)),
      seats: z.array(z.object({ kind: z.enum(SEAT_KINDS), name: z.string() })).max(16),
    })
    .refine(({ toAct, seats }) => toAct.every((seat) => seat < seats.length)),
});

const fileSchema = z.object({
  version: z.literal(1),
  kept: z.array(keptThingSchema).max(10_000),
  localMatches: z
    .array(
      z.object({
        row: z.custom<LocalRow>((row) => listedSchema.safeParse(row).success),
        entries: z.array(
          z.custom<StoredEntry>((entry) => z.object({ seq: z.int() }).safeParse(entry).success),
        ),
      }),
    )
    .default([]),
});
type LocalMatch = z.infer<typeof fileSchema>['localMatches'][number];

function readMatches(codes: readonly string[]): Promise<LocalMatch[]> {
  return withDatabase(async (database) => {
    const matches = [];
    for (const code of codes) {
      const row = await database.get('matches', code);
      if (row) matches.push({ row, entries: await database.getAll('entries', entryRange(code)) });
    }
    return matches;
  });
}

/** One that is here already may have gone on since, and is left alone. */
function addMatches(matches: readonly LocalMatch[]): Promise<void> {
  return withDatabase(async (database) => {
    for (const { row, entries } of matches) {
      const { code } = row.record;
      if (await database.getKey('matches', code)) continue;
      const write = database.transaction(['matches', 'entries'], 'readwrite');
      await Promise.all([
        write.objectStore('matches').put(row, code),
        ...entries.map((entry) => write.objectStore('entries').put(entry, [code, entry.seq])),
        write.done,
      ]);
    }
  });
}

export async function saveWork({ things, matches }: Work): Promise<void> {
  const localMatches = matches.length > 0 ? await readMatches(matches) : [];
  downloadText(common('product'), 'saved.json', JSON.stringify({ version: 1, kept: things, localMatches }));
}

/** Adds to what is here, and replaces nothing. False if the text is no such file. */
export async function loadWork(text: string): Promise<boolean> {
  const { data } = fileSchema.safeParse(attempt((): unknown => JSON.parse(text))[1]);
  if (!data) return false;
  addLocalThings(data.kept);
  if (data.localMatches.length > 0) await addMatches(data.localMatches);
  return true;
}

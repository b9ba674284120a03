// Saves this device's armies, maps, progress and local matches to a file, and loads such a file or a player's export.
import type { StoredEntry } from '@tabletop-tanks/shared/match/ports';
import { SEAT_KINDS } from '@tabletop-tanks/shared/protocol/room-state';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { entryRange, withDatabase, type LocalRow } from '../../data/local/database';
import { addLocalThings } from '../../data/player/shelves';
import type { Work } from '../../data/player/sign-out';
import { keptThingSchema } from '../../data/storage/leftovers';
import { isGameId } from '../../games/registry';
import { t as common } from '../../text';
import { downloadText } from '../../ui/controls';

export const WORK_FILE_MEGABYTES = 32;

/** Validates only the fields that the match list shows. The rest is validated when the match is opened. */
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

/** Skips matches that are already on this device, since those may have newer moves. */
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

/** Imports a file without replacing anything on this device. Returns false if the text is not a valid file. */
export async function loadWork(text: string): Promise<boolean> {
  const { data } = fileSchema.safeParse(attempt((): unknown => JSON.parse(text))[1]);
  if (!data) return false;
  addLocalThings(data.kept);
  if (data.localMatches.length > 0) await addMatches(data.localMatches);
  return true;
}

import type { Db } from '../../platform/db/schema';
import { rekeyMergedRows } from '../../platform/migrations/merged-rows';
import { mergeKept, sizeOfKept, sizeOfMergedKept, type KeptSize } from './kept';
import { areNewcomers } from './newcomers';
import { selectMatchesOf } from './players';

type Counted = 'devices' | 'clubs' | 'challenges' | 'merges' | keyof KeptSize;

export interface MergeSize {
  readonly isNewcomer: boolean;
  /** For each limit, the count after the merge, and the larger of the two players' counts now. */
  readonly counts: Readonly<Record<Counted, { readonly together: number; readonly larger: number }>>;
}

export async function sizeOfMerge(db: Db, from: string, into: string): Promise<MergeSize> {
  const both = [from, into];
  const tally = (rows: readonly { player: string | null }[], together = rows.length) => ({
    together,
    larger: Math.max(...both.map((id) => rows.filter(({ player }) => player === id).length)),
  });
  const rowsIn = (table: 'devices' | 'aliases') =>
    db.selectFrom(table).select('player').where('player', 'in', both).execute();
  const clubs = await db
    .selectFrom('club_members')
    .select(['player', 'club'])
    .where('player', 'in', both)
    .where('role', 'not in', ['left', 'removed'])
    .execute();
  const challenges = await db
    .selectFrom('inbox')
    .select('challenger as player')
    .where('challenger', 'in', both)
    .execute();
  const [brought, own, merged] = [
    await sizeOfKept(db, from),
    await sizeOfKept(db, into),
    await sizeOfMergedKept(db, from, into),
  ];
  const kept = (measure: keyof KeptSize) => ({
    together: merged[measure],
    larger: Math.max(brought[measure], own[measure]),
  });
  const aliases = tally(await rowsIn('aliases'));
  return {
    isNewcomer: await areNewcomers(db, both),
    counts: {
      things: kept('things'),
      bytes: kept('bytes'),
      devices: tally(await rowsIn('devices')),
      clubs: tally(clubs, new Set(clubs.map(({ club }) => club)).size),
      challenges: tally(challenges),
      merges: { together: aliases.together - 1, larger: aliases.larger - 1 },
    },
  };
}

async function mergeBlocks(db: Db, from: string, into: string): Promise<void> {
  const blocks = await db
    .selectFrom('blocks')
    .selectAll()
    .where((is) => is('player', '=', from).or('blocked', '=', from))
    .execute();
  const renamed = (id: string): string => (id === from ? into : id);
  for (const block of blocks) {
    const [player, blocked] = [renamed(block.player), renamed(block.blocked)];
    if (player !== blocked)
      await db
        .insertInto('blocks')
        .values({ player, blocked })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}

/** The remaining player keeps their doodle, or gets the other's if they have none. */
async function mergeDoodles(db: Db, from: string, into: string): Promise<void> {
  await db
    .updateTable('players')
    .set({ doodle: db.selectFrom('players').select('doodle').where('id', '=', from) })
    .where('id', '=', into)
    .where('doodle', '=', '')
    .execute();
}

/** Moves everything that one player has to another, and keeps the old id as an alias. Lock both players first. */
export async function mergePlayers(
  db: Db,
  from: string,
  into: string,
  loadedHere: readonly string[],
): Promise<void> {
  // A room on another node still knows the old id. Ending its lease makes it close. Epoch 0 means never opened.
  await db
    .updateTable('matches')
    .set((column) => ({ epoch: column('epoch', '+', 1) }))
    .where('code', 'in', selectMatchesOf(db, from))
    .where('epoch', '>', 0)
    .$if(loadedHere.length > 0, (query) => query.where('code', 'not in', loadedHere))
    .execute();
  await mergeKept(db, from, into);
  await mergeBlocks(db, from, into);
  await mergeDoodles(db, from, into);
  // Only pairing codes are deleted. A recovery link may be someone's only way back in, so both players' stay valid.
  await db.deleteFrom('pairings').where('player', '=', from).where('expires_at', 'is not', null).execute();
  for (const table of ['aliases', 'devices', 'pairings', 'results', 'inbox'] as const)
    await db.updateTable(table).set({ player: into }).where('player', '=', from).execute();
  await db.updateTable('inbox').set({ challenger: into }).where('challenger', '=', from).execute();
  await rekeyMergedRows(db, into);
  await db.deleteFrom('players').where('id', '=', from).execute();
}

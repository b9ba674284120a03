import type { Kysely } from 'kysely';
import { mergeMemberships } from './clubs/membership';
import { copyOf, thingsOf, writeThings } from './kept';
import type { DatabaseSchema } from './schema';

async function mergeKept(db: Kysely<DatabaseSchema>, from: string, into: string): Promise<void> {
  const own = await thingsOf(db, into);
  const brought = (await thingsOf(db, from)).flatMap((thing) => {
    const same = own.find(({ shelf, id }) => shelf === thing.shelf && id === thing.id);
    return !same ? [thing] : same.text === thing.text ? [] : [copyOf(thing)];
  });
  await writeThings(db, into, brought);
}

async function mergeBlocks(db: Kysely<DatabaseSchema>, from: string, into: string): Promise<void> {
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

/** Gives all that one player has to another. No match is rewritten: the old id lives on as an alias. Call in a transaction. */
export async function mergePlayers(db: Kysely<DatabaseSchema>, from: string, into: string): Promise<void> {
  await mergeKept(db, from, into);
  await mergeBlocks(db, from, into);
  await mergeMemberships(db, from, into);
  for (const table of ['aliases', 'devices', 'pairings', 'results', 'inbox'] as const)
    await db.updateTable(table).set({ player: into }).where('player', '=', from).execute();
  await db.updateTable('inbox').set({ challenger: into }).where('challenger', '=', from).execute();
  await db.deleteFrom('players').where('id', '=', from).execute();
}

// A player's armies, maps and lessons. Where two devices have edited one thing, both versions are kept.
import type { Kept, KeptChange, KeptThing } from '@tabletop-tanks/shared';
import { hashToken as hashOf } from '@tabletop-tanks/shared/match';
import type { Kysely } from 'kysely';
import type { DatabaseSchema } from './schema';
import { readServerKey, writeServerKey } from './server-keys';

type Db = Kysely<DatabaseSchema>;

const RESTORED_AT = 'restored-at';

const isSameThing = (a: Omit<KeptThing, 'text'>, b: Omit<KeptThing, 'text'>): boolean =>
  a.shelf === b.shelf && a.id === b.id;

/** Its id follows from what it is, so a repeated request makes no second copy. */
export function copyOf(thing: KeptThing): KeptThing {
  return { ...thing, id: hashOf(thing.id + thing.text).slice(0, 32) };
}

/** In the order in which they were first kept. */
export function thingsOf(db: Db, player: string): Promise<KeptThing[]> {
  return db
    .selectFrom('kept')
    .select(['shelf', 'id', 'text'])
    .where('player', '=', player)
    .orderBy('place')
    .execute();
}

export async function writeThings(db: Db, player: string, things: readonly KeptThing[]): Promise<void> {
  const last = await db
    .selectFrom('kept')
    .select('place')
    .where('player', '=', player)
    .orderBy('place', 'desc')
    .limit(1)
    .executeTakeFirst();
  for (const [index, thing] of things.entries()) {
    await db
      .insertInto('kept')
      .values({ ...thing, player, place: (last?.place ?? 0) + index + 1 })
      .onConflict((conflict) => conflict.columns(['player', 'shelf', 'id']).doUpdateSet({ text: thing.text }))
      .execute();
  }
}

function withChange(things: readonly KeptThing[], { base, text, ...name }: KeptChange): readonly KeptThing[] {
  const stored = things.find((thing) => isSameThing(thing, name));
  if (stored?.text === text) return things;
  const wasEditedElsewhere = stored !== undefined && hashOf(stored.text) !== base;
  const others = things.filter((thing) => thing !== stored);
  if (text === null) return wasEditedElsewhere ? things : others;
  return [...others, { ...name, text }, ...(wasEditedElsewhere ? [copyOf(stored)] : [])];
}

export async function noteRestore(db: Db): Promise<void> {
  await writeServerKey(db, RESTORED_AT, String(Date.now()));
}

async function keptBy(db: Db, player: string): Promise<Kept> {
  const restoredAt = await readServerKey(db, RESTORED_AT);
  return { things: await thingsOf(db, player), restoredAt: Number(restoredAt ?? 0) };
}

export class KeptStore {
  constructor(private readonly db: Db) {}

  all(player: string): Promise<Kept> {
    return keptBy(this.db, player);
  }

  /** These players' marks of progress that begin with `start`, which must hold no wildcard. */
  marks(players: readonly string[], start: string): Promise<{ player: string; id: string }[]> {
    return this.db
      .selectFrom('kept')
      .select(['player', 'id'])
      .where('player', 'in', players)
      .where('shelf', '=', 'solved')
      .where('id', 'like', `${start}%`)
      .execute();
  }

  /** Gives all that is then kept. If `isAllowed` says no to that, nothing changes and it gives null. */
  change(
    player: string,
    changes: readonly KeptChange[],
    isAllowed: (after: readonly KeptThing[], before: readonly KeptThing[]) => boolean,
  ): Promise<Kept | null> {
    return this.db.transaction().execute(async (db) => {
      // This locks the player's row, so that two devices take turns.
      await db
        .updateTable('players')
        .set((column) => ({ name: column.ref('name') }))
        .where('id', '=', player)
        .execute();
      const before = await thingsOf(db, player);
      const after = changes.reduce(withChange, before);
      if (!isAllowed(after, before)) return null;
      for (const { shelf, id } of before.filter((thing) => !after.some((kept) => isSameThing(kept, thing))))
        await db
          .deleteFrom('kept')
          .where('player', '=', player)
          .where('shelf', '=', shelf)
          .where('id', '=', id)
          .execute();
      await writeThings(
        db,
        player,
        after.filter((thing) => !before.includes(thing)),
      );
      return keptBy(db, player);
    });
  }
}

// A player's armies, maps and lessons. Where two devices have edited one thing, both versions are kept.
import { hashToken as hashOf } from '@tabletop-tanks/shared/match/secrets';
import type { KeptChange } from '@tabletop-tanks/shared/player/routes';
import { SHELVES, type KeptThing } from '@tabletop-tanks/shared/player/views';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { chunk, sumBy, uniqWith } from 'es-toolkit';
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import type { Database } from '../../platform/db/database';
import type { DatabaseSchema, Db } from '../../platform/db/schema';
import { readServerKey, writeServerKey } from '../../platform/db/server-keys';
import { areNewcomers } from './newcomers';
import { writeAs, type DeviceOwner } from './player-lock';

const RESTORED_AT = 'restored-at';
const PER_QUERY = { things: 500, bytes: 1_000_000 };
const BYTES = sql<number>`octet_length(text)`;

export interface KeptSize {
  readonly things: number;
  readonly bytes: number;
}

export interface Growth {
  readonly before: KeptSize;
  readonly after: KeptSize;
  readonly isNewcomer: boolean;
}

type Named = Omit<KeptThing, 'text'>;
type Things = ExpressionBuilder<DatabaseSchema, 'kept'>;

const isSameThing = (a: Named, b: Named): boolean => a.shelf === b.shelf && a.id === b.id;
const bytesOf = (things: readonly KeptThing[]): number =>
  sumBy(things, ({ text }) => Buffer.byteLength(text));

/** The copy's id is a hash of its content, so a repeated request makes no second copy. */
function copyOf(thing: KeptThing): KeptThing {
  return { ...thing, id: hashOf(thing.id + thing.text).slice(0, 32) };
}

const isAmong =
  (player: string, names: readonly Named[]) =>
  (is: Things): Expression<SqlBool> =>
    is.or(
      SHELVES.flatMap((shelf) => {
        const ids = names.filter((name) => name.shelf === shelf).map(({ id }) => id);
        return ids.length === 0 ? [] : [is.and({ player, shelf }).and('id', 'in', ids)];
      }),
    );

/** Whether the player `other` has an item with the same shelf and id and, if `isIdentical`, the same text. */
const hasTwin =
  (other: string, { isIdentical }: { isIdentical: boolean }) =>
  (is: Things): Expression<SqlBool> =>
    is.exists(
      is
        .selectFrom('kept as twin')
        .select('twin.id')
        .where('twin.player', '=', other)
        .whereRef('twin.shelf', '=', 'kept.shelf')
        .whereRef('twin.id', '=', 'kept.id')
        .$if(isIdentical, (query) => query.whereRef('twin.text', '=', 'kept.text')),
    );

async function thingsNamed(db: Db, player: string, names: readonly Named[]): Promise<KeptThing[]> {
  if (names.length === 0) return [];
  return db
    .selectFrom('kept')
    .select(['shelf', 'id', 'text'])
    .where(isAmong(player, names))
    .orderBy('place')
    .execute();
}

async function sizeOf(db: Db, condition: (is: Things) => Expression<SqlBool>): Promise<KeptSize> {
  const { things, bytes } = await db
    .selectFrom('kept')
    .select(({ fn }) => [fn.countAll().as('things'), fn.sum(BYTES).as('bytes')])
    .where(condition)
    .executeTakeFirstOrThrow();
  return { things: Number(things), bytes: Number(bytes) };
}

export function sizeOfKept(db: Db, player: string): Promise<KeptSize> {
  return sizeOf(db, (is) => is('player', '=', player));
}

export function sizeOfMergedKept(db: Db, from: string, into: string): Promise<KeptSize> {
  const isShared = hasTwin(into, { isIdentical: true });
  return sizeOf(db, (is) => is('player', '=', into).or(is('player', '=', from).and(is.not(isShared(is)))));
}

async function lastPlace(db: Db, player: string): Promise<number> {
  const { place } = await db
    .selectFrom('kept')
    .select(({ fn }) => fn.max<number | null>('place').as('place'))
    .where('player', '=', player)
    .executeTakeFirstOrThrow();
  return place ?? 0;
}

async function writeThings(db: Db, player: string, things: readonly KeptThing[]): Promise<void> {
  if (things.length === 0) return;
  const last = await lastPlace(db, player);
  const rows = uniqWith(things, isSameThing).map((thing, index) => ({
    ...thing,
    player,
    place: last + index + 1,
  }));
  for (const some of chunk(rows, PER_QUERY.things))
    await db
      .insertInto('kept')
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'shelf', 'id'])
          .doUpdateSet((column) => ({ text: column.ref('excluded.text') })),
      )
      .execute();
}

/** Moves one player's items to another. An item whose id is taken by a different one is kept as a copy. */
export async function mergeKept(db: Db, from: string, into: string): Promise<void> {
  const brought = db.deleteFrom('kept').where('player', '=', from);
  await brought.where(hasTwin(into, { isIdentical: true })).execute();
  const clashing = await brought
    .where(hasTwin(into, { isIdentical: false }))
    .returning(['shelf', 'id', 'text'])
    .execute();
  const last = await lastPlace(db, into);
  await db
    .updateTable('kept')
    .set((column) => ({ player: into, place: column('place', '+', last) }))
    .where('player', '=', from)
    .execute();
  await writeThings(db, into, clashing.map(copyOf));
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

export class KeptStore {
  constructor(private readonly db: Database) {}

  /** When the database was last restored from a backup, or 0. */
  async restoredAt(): Promise<number> {
    return Number((await readServerKey(this.db, RESTORED_AT)) ?? 0);
  }

  /** In the order of first saving. Paged, because version 0.1.0 let a player store more than fits in memory. */
  async *pages(player: string): AsyncGenerator<KeptThing[]> {
    const names = await this.db
      .selectFrom('kept')
      .select(['shelf', 'id', BYTES.as('bytes')])
      .where('player', '=', player)
      .orderBy('place')
      .execute();
    let [start, bytes] = [0, 0];
    for (const [index, name] of names.entries()) {
      const end = index + 1;
      bytes += name.bytes;
      if (end < names.length && end - start < PER_QUERY.things && bytes < PER_QUERY.bytes) continue;
      yield await thingsNamed(this.db, player, names.slice(start, end));
      [start, bytes] = [end, 0];
    }
  }

  /** Makes all the changes, or none if `check` refuses the resulting size. Returns that refusal, or null. */
  change(
    owner: DeviceOwner,
    changes: readonly KeptChange[],
    check: (growth: Growth) => Refusal | null,
  ): Promise<Refusal | null> {
    const { id: player } = owner;
    return writeAs(this.db, owner, async (db) => {
      const stored = await thingsNamed(db, player, changes);
      const changed = changes.reduce(withChange, stored);
      const before = await sizeOfKept(db, player);
      const after = {
        things: before.things + changed.length - stored.length,
        bytes: before.bytes + bytesOf(changed) - bytesOf(stored),
      };
      const refusal = check({ before, after, isNewcomer: await areNewcomers(db, [player]) });
      if (refusal) return refusal;
      const gone = stored.filter((thing) => !changed.some((kept) => isSameThing(kept, thing)));
      if (gone.length > 0) await db.deleteFrom('kept').where(isAmong(player, gone)).execute();
      await writeThings(
        db,
        player,
        changed.filter((thing) => !stored.includes(thing)),
      );
      return null;
    });
  }
}

// Converts between this browser's armies, maps and progress and the `KeptThing`s that the server stores.
import { SHELVES, type KeptThing } from '@tabletop-tanks/shared/player/views';
import { attempt, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { StoredList } from '../storage/list';
import { randomHex } from '../storage/random-hex';

type Shelf = KeptThing['shelf'];

const idSchema = z.string().regex(/^[\w/.-]{1,100}$/);
/** An item of progress is just its id. */
const itemSchema = z.union([idSchema, z.looseObject({ id: idSchema })]);
type Item = z.infer<typeof itemSchema>;

const lists: Readonly<Record<Shelf, StoredList<Item>>> = {
  armies: new StoredList('armies', itemSchema),
  maps: new StoredList('maps', itemSchema),
  solved: new StoredList('solved', itemSchema),
};

const idOf = (item: Item): string => (typeof item === 'string' ? item : item.id);

function itemsIn({ id, text }: KeptThing): Item[] {
  const { data } = itemSchema.safeParse(attempt((): unknown => JSON.parse(text))[1]);
  // When two edits conflict, the server's copy has a new id, but its text still has the old one.
  if (typeof data === 'object') return [{ ...data, id }];
  return data === id ? [data] : [];
}

export function isReadable(thing: KeptThing): boolean {
  return itemsIn(thing).length > 0;
}

/** Reading this subscribes to its changes. */
export function localThings(): KeptThing[] {
  return SHELVES.flatMap((shelf) =>
    lists[shelf].items.value.map((item) => ({ shelf, id: idOf(item), text: JSON.stringify(item) })),
  );
}

export function isIntact(shelf: Shelf): boolean {
  return lists[shelf].isIntact;
}

/** Skips duplicates. An item whose id is taken by a different item gets a new id. */
export function addLocalThings(things: readonly KeptThing[]): void {
  const contentOf = (item: Item): string =>
    JSON.stringify(typeof item === 'string' ? item : { ...item, id: '' });
  for (const shelf of SHELVES) {
    const added = things.filter((thing) => thing.shelf === shelf).flatMap(itemsIn);
    if (added.length === 0) continue;
    lists[shelf].update((items) => {
      const [contents, ids] = [new Set(items.map(contentOf)), new Set(items.map(idOf))];
      const fresh = uniqBy(added, contentOf).filter((item) => !contents.has(contentOf(item)));
      const withFreeId = (item: Item): Item =>
        typeof item !== 'string' && ids.has(item.id) ? { ...item, id: randomHex() } : item;
      return [...items, ...fresh.map(withFreeId)];
    });
  }
}

export function replaceLocalThings(things: readonly KeptThing[]): void {
  for (const shelf of SHELVES) {
    const items = things.filter((thing) => thing.shelf === shelf).flatMap(itemsIn);
    if (items.length > 0 || isIntact(shelf)) lists[shelf].update(() => items);
  }
}

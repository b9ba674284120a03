import { StoredList } from './list';

/** A stored list of the player's own maps or armies, by id. */
export class Shelf<Item extends { readonly id: string }> extends StoredList<Item> {
  find(id: string | null): Item | undefined {
    return this.items.value.find((item) => item.id === id);
  }

  keep(item: Item): void {
    this.update((items) =>
      items.some(({ id }) => id === item.id)
        ? items.map((kept) => (kept.id === item.id ? item : kept))
        : [...items, item],
    );
  }

  discard(id: string): void {
    this.update((items) => items.filter((kept) => kept.id !== id));
  }
}

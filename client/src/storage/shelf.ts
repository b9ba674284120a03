import { signal, type Signal } from '@preact/signals';
import { z } from 'zod';
import { stored, type Stored } from './storage';

/** A list of the player's own things, kept in this browser and shared by its tabs. */
export class Shelf<Item extends { readonly id: string }> {
  readonly items: Signal<readonly Item[]>;
  private readonly slot: Stored<readonly Item[]>;

  constructor(key: string, schema: z.ZodType<Item>) {
    this.slot = stored<readonly Item[]>(key, z.array(schema));
    this.items = signal(this.read());
    window.addEventListener('storage', () => (this.items.value = this.read()));
  }

  keep(item: Item): void {
    const items = this.read();
    this.write(
      items.some(({ id }) => id === item.id)
        ? items.map((kept) => (kept.id === item.id ? item : kept))
        : [...items, item],
    );
  }

  discard(id: string): void {
    this.write(this.read().filter((kept) => kept.id !== id));
  }

  /** Afresh each time, because another tab may have changed the list. */
  private read(): readonly Item[] {
    return this.slot.read() ?? [];
  }

  private write(items: readonly Item[]): void {
    this.items.value = items;
    this.slot.write(items);
  }
}

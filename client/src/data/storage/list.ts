import { computed, type ReadonlySignal } from '@preact/signals';
import * as z from 'zod';
import { Slot, type SlotOptions } from './slot';

/** A list in the browser's storage. An unreadable item is left as it is, and the others can still be read. */
export class StoredList<Item> {
  private readonly slot: Slot<readonly unknown[]>;
  readonly items: ReadonlySignal<readonly Item[]> = computed(() =>
    this.slot.values.value.flat().flatMap((stored) => this.parse(stored)),
  );

  constructor(
    key: string,
    private readonly schema: z.ZodType<Item>,
    options?: SlotOptions,
  ) {
    this.slot = new Slot<readonly unknown[]>(key, z.array(z.unknown()), options);
  }

  /** True if the whole list could be read, so that a missing item must have been removed on purpose. */
  get isIntact(): boolean {
    return this.slot.value !== null && !this.hasUnreadable;
  }

  get hasUnreadable(): boolean {
    return this.slot.hasUnreadable || this.slot.values.value.flat().length > this.items.value.length;
  }

  /** Items that `change` returns unchanged keep their stored form, including fields that this version does not know. */
  update(change: (items: readonly Item[]) => readonly Item[]): void {
    const unreadable: unknown[] = [];
    const originals = new Map<Item, unknown>();
    for (const stored of this.slot.readAll().flat()) {
      const [item] = this.parse(stored);
      if (item === undefined) unreadable.push(stored);
      else originals.set(item, stored);
    }
    const changed = change([...originals.keys()]);
    this.slot.write([...unreadable, ...changed.map((item) => originals.get(item) ?? item)]);
  }

  private parse(stored: unknown): [Item] | [] {
    const parsed = this.schema.safeParse(stored);
    return parsed.success ? [parsed.data] : [];
  }
}

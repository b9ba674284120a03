import { batch, signal } from '@preact/signals';

const PREFIX = 'tabletop-tanks:';

/** Wraps `localStorage` or `sessionStorage`. Whatever the browser refuses to store is kept in memory instead. */
export class Area {
  /** Rises with each change, made here or in another tab. */
  readonly revision = signal(0);
  /** True while something is held only in memory. */
  readonly isFailing = signal(false);
  private readonly unsaved = new Map<string, string>();

  /** Takes a function, because merely reading `localStorage` can throw. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | null {
    try {
      return this.unsaved.get(key) ?? this.storage().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  keys(start: string): string[] {
    try {
      const all = Object.keys(this.storage());
      return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /** Null removes the key. */
  set(key: string, text: string | null): void {
    if (text === this.get(key) && !this.unsaved.has(key)) return;
    this.unsaved.delete(key);
    try {
      if (text === null) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, text);
    } catch {
      if (text !== null) this.unsaved.set(key, text);
    }
    this.isFailing.value = this.unsaved.size > 0;
    this.noteChange();
  }

  /** Removes every key but those for which `isKept` holds. */
  clear(isKept: (key: string) => boolean = () => false): void {
    batch(() => {
      for (const key of [...this.keys(''), ...this.unsaved.keys()]) if (!isKept(key)) this.set(key, null);
    });
  }

  noteChange(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}

/** Lasting storage, shared by all tabs. */
export const browserArea = new Area(() => localStorage);
/** Storage for drafts. It survives a reload, and is lost when the tab closes. */
export const tabArea = new Area(() => sessionStorage);

export function followOtherTabs(): void {
  // A page that comes back from the browser's cache has missed the `storage` events.
  for (const type of ['storage', 'pageshow']) window.addEventListener(type, () => browserArea.noteChange());
}

import { effect, signal, type Signal } from '@preact/signals';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import type { NamedMap } from '@tabletop-tanks/shared/engine/maps';
import type { TextFile } from '@tabletop-tanks/shared/files/content';
import { SYMMETRIES, type Symmetry } from '@tabletop-tanks/shared/geometry/symmetry';
import { splitRefusal } from '@tabletop-tanks/shared/text/parse';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { z } from 'zod';
import { randomHex } from '../../data/storage/random-hex';
import { draftSlot, Slot } from '../../data/storage/slot';
import type { GameView } from '../../games/common/game-view';
import { MapDocument, type MapEditor } from '../../games/common/maps/editor';
import { mapShelf, mapsOf, openMap, readMap } from '../../games/common/maps/saved-maps';
import { t } from '../../text';
import { say } from '../../text/translate';

/** The map being edited. Every change is saved at once, so a reload loses nothing. */
export class Workspace {
  readonly current: Signal<{ readonly id: string; readonly doc: MapDocument }>;
  /** Warnings or errors from the last file or link that was opened. */
  readonly notes = signal<string | null>(null);
  readonly module: GameCore;
  /** The id of the last open map: this tab's first, then any tab's. */
  private readonly lastOpen: readonly Slot<string>[];
  private readonly lastSymmetry: Slot<Symmetry>;
  /** The saved text of this map as of the last sync. Null if it has not been saved yet. */
  private savedText: string | null = null;
  private lastSurprise: NamedMap | null = null;

  constructor(
    readonly view: GameView,
    readonly editor: MapEditor,
  ) {
    this.module = view.module;
    const { id: game } = this.module.rules;
    this.lastOpen = [draftSlot(`draft:${game}`, z.string()), new Slot(`draft:${game}`, z.string())];
    this.lastSymmetry = new Slot(`symmetry:${game}`, z.enum(SYMMETRIES));
    const lastId = this.lastOpen.map((slot) => slot.read()).find(Boolean);
    const kept = this.kept.find(({ id }) => id === lastId);
    this.current = signal(this.documentFor(kept?.map ?? editor.blank, kept?.id));
  }

  get doc(): MapDocument {
    return this.current.value.doc;
  }

  /** This game's saved maps, without the unreadable ones. */
  get kept(): { readonly id: string; readonly map: NamedMap }[] {
    return mapsOf(this.module.rules.id).flatMap(({ id, text }) => {
      const map = this.restore(text);
      return map ? [{ id, map }] : [];
    });
  }

  /** Syncs the open map with its saved copy, both ways, until the returned function is called. */
  autosave(): () => void {
    const stops = [
      effect(() => this.save(this.current.value.id, this.doc.map.value)),
      effect(() => this.lastSymmetry.write(this.doc.symmetry.value)),
      mapShelf.items.subscribe(() => this.followSavedCopy()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Switches to another map. The previous one stays saved. */
  begin(map: NamedMap, id?: string): void {
    this.notes.value = null;
    this.current.value = this.documentFor(map, id);
  }

  /** Returns whether the source was a map. If not, the open map is unchanged. */
  open(source: TextFile | string): boolean {
    const read = openMap(this.module, source);
    if (read.ok) {
      const text = this.module.maps.write(read.value.map);
      this.begin(read.value.map, this.kept.find(({ map }) => this.module.maps.write(map) === text)?.id);
    }
    const alreadyShown = problemsOf(this.module, this.doc.map.value).map((problem) =>
      say(problem, this.module),
    );
    const notes = read.ok ? read.value.warnings : [read.error];
    this.notes.value = notes
      .map((note) => say(note, this.module))
      .filter((note) => !read.ok || !alreadyShown.includes(note))
      .join('\n');
    return read.ok;
  }

  /** Generates a map. It replaces a blank or unedited generated map, and otherwise opens as a new one. */
  surprise(seed: string): void {
    const shown = this.doc.map.value;
    const isUntouched = (shown === this.editor.blank && !this.doc.canRedo) || shown === this.lastSurprise;
    const map = { ...this.module.maps.generate(seededDice(seed)), name: this.editor.blank.name };
    if (isUntouched) {
      this.doc.commit(map);
    } else {
      this.begin(map);
      this.notes.value = t('kept-beside');
    }
    this.lastSurprise = this.doc.map.value;
  }

  discard(): void {
    mapShelf.discard(this.current.value.id);
  }

  /** Saves the map, unless it is an untouched blank. */
  private save(id: string, map: NamedMap): void {
    // A file's warnings no longer apply once the map is edited.
    if (this.doc.canUndo) this.notes.value = null;
    if (map === this.editor.blank && this.savedText === null) return;
    for (const slot of this.lastOpen) slot.write(id);
    const text = this.module.maps.write(map);
    const kept = this.savedText === null ? null : this.restore(this.savedText);
    if (kept && text === this.module.maps.write(kept)) return;
    this.savedText = text;
    mapShelf.keep({ id, game: this.module.rules.id, text });
  }

  /** Applies another tab's change as an edit that can be undone. */
  private followSavedCopy(): void {
    const text = mapShelf.find(this.current.value.id)?.text ?? null;
    if (text === this.savedText) return;
    this.savedText = text;
    const map = text === null ? null : this.restore(text);
    if (map) this.doc.commit(map);
    else this.begin(this.editor.blank);
  }

  private restore(text: string): NamedMap | null {
    try {
      return this.editor.restore(text);
    } catch {
      return null;
    }
  }

  private documentFor(map: NamedMap, id = randomHex()): { id: string; doc: MapDocument } {
    this.savedText = mapShelf.find(id)?.text ?? null;
    return { id, doc: new MapDocument(map, this.lastSymmetry.read() ?? 'half-turn') };
  }
}

/** The errors or warnings that opening this map as a file would give. */
export function problemsOf(module: GameCore, map: NamedMap): readonly Refusal[] {
  const read = readMap(module, module.maps.write(map));
  return read.ok ? read.value.warnings : splitRefusal(read.error);
}

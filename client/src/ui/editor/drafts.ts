import { effect, signal, type Signal } from '@preact/signals';
import {
  problemsIn,
  seededDice,
  SYMMETRIES,
  type GameModule,
  type NamedMap,
  type Refusal,
  type Symmetry,
} from '@tabletop-tanks/shared';
import { z } from 'zod';
import type { GameView } from '../../games/view';
import { Desk } from '../../maps/desk';
import type { MapEditor } from '../../maps/editor';
import { mapShelf, mapsOf, readMap } from '../../maps/kept-maps';
import { randomHex } from '../../net/identity';
import { stored, type Stored } from '../../storage';
import { say } from '../../text/translate';

/** Which map is on the desk. Every change is kept at once, so a reload loses nothing. */
export class Drafts {
  readonly current: Signal<{ readonly id: string; readonly desk: Desk }>;
  /** What there is to say of the last file or link. */
  readonly notes = signal<string | null>(null);
  readonly module: GameModule;
  private readonly lastOpen: Stored<string>;
  private readonly lastSymmetry: Stored<Symmetry>;

  constructor(
    readonly view: GameView,
    readonly editor: MapEditor,
  ) {
    this.module = view.module;
    const { id: game } = this.module.rules;
    this.lastOpen = stored(`draft:${game}`, z.string());
    this.lastSymmetry = stored(`symmetry:${game}`, z.enum(SYMMETRIES));
    const kept = mapsOf(game).find(({ id }) => id === this.lastOpen.read());
    this.current = signal(this.deskFor(kept ? editor.restore(kept.text) : editor.blank, kept?.id));
  }

  get desk(): Desk {
    return this.current.value.desk;
  }

  /** Keeps the draft until the returned function is called. An untouched blank is not worth keeping. */
  autosave(): () => void {
    return effect(() => {
      const { id, desk } = this.current.value;
      const map = desk.map.value;
      this.lastSymmetry.write(desk.symmetry.value);
      // What was said of a file is old news once the map has been changed.
      if (desk.canUndo) this.notes.value = null;
      if (map === this.editor.blank && !desk.canRedo) return;
      mapShelf.keep({ id, game: this.module.rules.id, text: this.module.maps.write(map) });
      this.lastOpen.write(id);
    });
  }

  /** The map that was on the desk stays on the shelf. */
  begin(map: NamedMap, id?: string): void {
    this.notes.value = null;
    this.current.value = this.deskFor(map, id);
  }

  /** Says whether the source was a map. If not, the desk is left as it was. */
  open(source: Uint8Array | string): boolean {
    const read = readMap(this.module, source);
    if (read.ok) {
      const text = this.module.maps.write(read.value.map);
      this.begin(read.value.map, mapsOf(this.module.rules.id).find((kept) => kept.text === text)?.id);
    }
    const standing = problemsOf(this.module, this.desk.map.value).map((problem) => say(problem, this.module));
    const notes = read.ok ? read.value.warnings : [read.error];
    this.notes.value = notes
      .map((note) => say(note, this.module))
      .filter((note) => !read.ok || !standing.includes(note))
      .join('\n');
    return read.ok;
  }

  surprise(seed: string): void {
    this.desk.commit({ ...this.module.maps.generate(seededDice(seed)), name: this.desk.map.value.name });
  }

  discard(): void {
    const { id } = this.current.value;
    this.begin(this.editor.blank);
    mapShelf.discard(id);
  }

  private deskFor(map: NamedMap, id = randomHex()): { id: string; desk: Desk } {
    return { id, desk: new Desk(map, this.lastSymmetry.read() ?? 'half-turn') };
  }
}

/** What the reader would refuse or warn of, had the map been saved. */
export function problemsOf(module: GameModule, map: NamedMap): readonly Refusal[] {
  const read = readMap(module, module.maps.write(map));
  return read.ok ? read.value.warnings : problemsIn(read.error);
}

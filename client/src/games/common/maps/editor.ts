import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { NamedMap } from '@tabletop-tanks/shared/engine/maps';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Symmetry } from '@tabletop-tanks/shared/geometry/symmetry';
import { clamp } from 'es-toolkit';
import type { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import type { Drag, Tool } from '../../../board/stage/pointer';
import type { Art, Pen } from '../../../ui/canvas';

const UNDO_STEPS = 200;

/** The map being edited, with its undo history. */
export class MapDocument<GameMap extends NamedMap = NamedMap> {
  readonly symmetry: Signal<Symmetry>;
  /** The size of a CSS pixel in the map's units. */
  readonly pixel = signal(1);
  /** A message explaining why the last edit was rejected. */
  readonly objection = signal<string | null>(null);
  private readonly history: Signal<{ readonly maps: readonly GameMap[]; readonly index: number }>;
  private readonly sketch = signal<GameMap | null>(null);
  readonly map: ReadonlySignal<GameMap> = computed(() =>
    at(this.history.value.maps, this.history.value.index),
  );
  /** The map to draw, including the preview of a drag in progress. */
  readonly shown: ReadonlySignal<GameMap> = computed(() => this.sketch.value ?? this.map.value);

  constructor(first: GameMap, symmetry: Symmetry) {
    this.history = signal({ maps: [first], index: 0 });
    this.symmetry = signal(symmetry);
  }

  get canUndo(): boolean {
    return this.history.value.index > 0;
  }

  get canRedo(): boolean {
    return this.history.value.index < this.history.value.maps.length - 1;
  }

  commit(map: GameMap): void {
    const { maps, index } = this.history.value;
    const kept = [...maps.slice(0, index + 1), map].slice(-UNDO_STEPS);
    batch(() => {
      if (JSON.stringify(map) !== JSON.stringify(this.map.value))
        this.history.value = { maps: kept, index: kept.length - 1 };
      this.sketch.value = null;
      this.objection.value = null;
    });
  }

  /** Previews `change(point)` during a drag, and commits the final result as one undo step. */
  drag(change: (point: Point) => GameMap): Drag {
    return {
      move: (point) => (this.sketch.value = change(point)),
      release: (point) => this.commit(change(point)),
      cancel: () => (this.sketch.value = null),
    };
  }

  /** Renames the map throughout its history, so that undo and redo do not affect the name. */
  rename(name: string): void {
    const { maps, index } = this.history.value;
    this.history.value = { maps: maps.map((map) => ({ ...map, name })), index };
  }

  /** Moves through the undo history: -1 undoes, and 1 redoes. */
  travel(steps: number): void {
    const { maps, index } = this.history.value;
    this.history.value = { maps, index: clamp(index + steps, 0, maps.length - 1) };
  }
}

/** A game's drawing tools in the map editor. */
export interface Toolkit {
  readonly tool: Tool;
  /** For a grid map, the width of a cell, which is how far an arrow key moves the cursor. */
  readonly cell?: number;
  /** Paints parts of the map that its thumbnail leaves out. */
  paint?(pen: Pen): void;
  /** Draws editing handles and warnings over the map. */
  draw(ink: Graphics): void;
  panel(): VNode;
}

/** The game-specific part of the map editor. */
export interface MapEditor<GameMap extends NamedMap = NamedMap> {
  readonly blank: GameMap;
  readonly symmetries: readonly Symmetry[];
  /** Parses a draft written by the game's map format, even one that is not yet playable. Throws on any other text. */
  restore(text: string): GameMap;
  /** How many seats the map has starting points for. */
  maxSeats(map: GameMap): number;
  /** Extra options for a test match, so that it uses every feature of the map. */
  trialOptions?(map: GameMap): Readonly<Record<string, unknown>>;
  createToolkit(doc: MapDocument<GameMap>): Toolkit;
}

/** How a game's maps are drawn and labelled in lists and in the editor. */
export interface MapAppearance<GameMap extends NamedMap = NamedMap> {
  /** Whether the map may be rotated 90° to fit a portrait screen. */
  readonly mayTurn: boolean;
  art(map: GameMap): Art;
  note(map: GameMap): string;
  /** The name to show. The names of built-in maps are translated. */
  name(map: GameMap): string;
}

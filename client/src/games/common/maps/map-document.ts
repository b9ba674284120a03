import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { at, type NamedMap, type Point, type Symmetry } from '@tabletop-tanks/shared';
import { clamp } from 'es-toolkit';
import type { Drag } from '../../../board/stage/pointer';

const UNDO_STEPS = 200;

/** The map being edited, and its history. */
export class MapDocument<GameMap extends NamedMap = NamedMap> {
  readonly symmetry: Signal<Symmetry>;
  /** A CSS pixel, in the map's units. */
  readonly pixel = signal(1);
  /** Why the last gesture did nothing. */
  readonly objection = signal<string | null>(null);
  private readonly history: Signal<{ readonly maps: readonly GameMap[]; readonly index: number }>;
  private readonly sketch = signal<GameMap | null>(null);
  readonly map: ReadonlySignal<GameMap> = computed(() =>
    at(this.history.value.maps, this.history.value.index),
  );
  /** The map with the gesture that is under way. */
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

  /** Shows what `change` makes of each point, and keeps the last as one step. */
  drag(change: (point: Point) => GameMap): Drag {
    return {
      move: (point) => (this.sketch.value = change(point)),
      release: (point) => this.commit(change(point)),
      cancel: () => (this.sketch.value = null),
    };
  }

  /** The name is no step: it stays through undo and redo. */
  rename(name: string): void {
    const { maps, index } = this.history.value;
    this.history.value = { maps: maps.map((map) => ({ ...map, name })), index };
  }

  /** -1 undoes, and 1 redoes. */
  travel(steps: number): void {
    const { maps, index } = this.history.value;
    this.history.value = { maps, index: clamp(index + steps, 0, maps.length - 1) };
  }
}

import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { AnyState, Game } from '@tabletop-tanks/shared/engine/game';
import { applyEntry, joinTrails, type EntryNotice } from '@tabletop-tanks/shared/engine/log';
import { isNearlyEqual } from '@tabletop-tanks/shared/engine/nearly-equal';

/** A state to show. It is reached by animating its entry, or by a jump if it has none. */
export interface Cue {
  readonly seq: number;
  readonly state: AnyState;
  readonly entry: EntryNotice | null;
}

/** Its states omit the game's trail to save memory. `cueAt` puts the trail back. */
export interface Step {
  readonly entry: EntryNotice;
  readonly before: AnyState;
  readonly after: AnyState;
}

/** Maps each event of a step, together with the state just before that event. */
export function mapEvents<Value>(
  rules: Game,
  { entry, before }: Step,
  map: (event: EntryNotice['events'][number], state: AnyState) => Value,
): Value[] {
  let state = before;
  return entry.events.map((event) => {
    const value = map(event, state);
    state = rules.apply(state, event);
    return value;
  });
}

/** The match so far, put together from entries that may arrive in any order. */
export class History {
  /** Step `n` is entry `n + 1`. */
  readonly steps = signal<readonly Step[]>([]);
  /** The earlier moves could not be fetched, and are being asked for again. */
  readonly isDelayed = signal(false);
  private first: AnyState | null = null;
  private readonly early = new Map<number, EntryNotice>();

  constructor(private readonly rules: Game) {}

  /** -1 until the first state is known. */
  get lastSeq(): number {
    return this.first === null ? -1 : this.steps.value.length;
  }

  cueAt(seq: number): Cue {
    return { seq, state: this.stateAt(seq), entry: this.steps.value[seq - 1]?.entry ?? null };
  }

  private stateAt(seq: number): AnyState {
    if (!this.first || seq > this.lastSeq) throw new RangeError(`Move ${seq} is not known yet`);
    return joinTrails(this.rules, [this.first, ...this.steps.value.slice(0, seq).map(({ after }) => after)]);
  }

  /** Whether these entries differ from the known ones, as after the server is restored from a backup. */
  isContradictedBy(entries: readonly EntryNotice[], first: AnyState): boolean {
    const differs = ({ entry }: Step, index: number): boolean =>
      index < entries.length && !isNearlyEqual(this.rules, entry.events, at(entries, index).events);
    return (
      this.first !== null && (!isNearlyEqual(this.rules, this.first, first) || this.steps.value.some(differs))
    );
  }

  add(entries: readonly EntryNotice[], first: AnyState | null = null): void {
    this.first ??= first;
    const steps = [...this.steps.value];
    for (const entry of entries) if (entry.seq > steps.length) this.early.set(entry.seq, entry);
    if (this.first === null) return;
    for (let entry = this.early.get(steps.length + 1); entry; entry = this.early.get(steps.length + 1)) {
      const before = steps.at(-1)?.after ?? this.first;
      steps.push({ entry, before, after: applyEntry(this.rules, before, entry.events) });
      this.early.delete(entry.seq);
    }
    this.steps.value = steps;
  }
}

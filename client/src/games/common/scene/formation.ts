import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { at, minBy, patchAt } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { distance, roundPoint, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { isEqual, range } from 'es-toolkit';
import * as z from 'zod';
import type { Drag } from '../../../board/stage/pointer';
import { draftSlot, type Slot } from '../../../data/storage/slot';
import type { SceneContext } from '../game-view';

export interface FormationRules<Piece> {
  readonly schema: z.ZodType<Piece>;
  suggest(seat: Seat): readonly Piece[];
  /** The placement that the seat has already given as a sealed order, and may still replace. */
  sealed?(): readonly Piece[] | null;
  refusal(seat: Seat, pieces: readonly Piece[], index: number): Refusal | null;
}

interface Arrangement<Piece> {
  readonly seat: Seat;
  readonly pieces: readonly Piece[];
  /** True while the suggested formation is shown instead. The player's pieces are kept, so that they can switch back. */
  readonly isSetAside: boolean;
}

/** The player's placement of tanks before the battle. It starts as the suggested formation. */
export class Formation<Piece extends Point> {
  /** The seat that this device is placing tanks for, if any. */
  readonly seat = computed(() =>
    this.context.state.value.phase === 'placing' ? this.context.actor.value : null,
  );
  readonly selected = signal(0);
  private readonly draft: Slot<Arrangement<Piece>>;
  private readonly suggested = computed(() =>
    this.seat.value === null ? [] : this.rules.suggest(this.seat.value),
  );
  private readonly arranged = computed(() => {
    const [draft, seat, pieces] = [this.draft.value, this.seat.value, this.rules.sealed?.()];
    if (draft?.seat === seat && draft.pieces.length === this.suggested.value.length) return draft;
    return seat !== null && pieces ? { seat, pieces, isSetAside: false } : null;
  });

  /** Empty unless it is this device's turn to place tanks. */
  readonly pieces: ReadonlySignal<readonly Piece[]> = computed(() =>
    this.arranged.value?.isSetAside === false ? this.arranged.value.pieces : this.suggested.value,
  );

  readonly refusals: ReadonlySignal<readonly (Refusal | null)[]> = computed(() => {
    const seat = this.seat.value;
    return seat === null
      ? []
      : this.pieces.value.map((_, index) => this.rules.refusal(seat, this.pieces.value, index));
  });

  constructor(
    private readonly context: Pick<SceneContext, 'actor' | 'draftKey'> & {
      state: ReadonlySignal<{ phase: string }>;
    },
    private readonly rules: FormationRules<Piece>,
  ) {
    const schema = z.object({ seat: z.int(), pieces: z.array(rules.schema), isSetAside: z.boolean() });
    this.draft = draftSlot<Arrangement<Piece>>(`formation:${context.draftKey ?? ''}`, schema);
  }

  get firstRefusal(): Refusal | null {
    return this.refusals.value.find(Boolean) ?? null;
  }

  /** Whether the pieces on the board are exactly those of the sealed order. */
  get isSealed(): boolean {
    return isEqual(this.rules.sealed?.(), this.pieces.value);
  }

  get isSetAside(): boolean {
    return this.arranged.value?.isSetAside ?? false;
  }

  /** Switches between the suggested formation (true) and the player's own (false). */
  setAside(isSetAside: boolean): void {
    if (this.arranged.value) this.draft.write({ ...this.arranged.value, isSetAside });
  }

  change(patch: Partial<Piece> | Point): void {
    const [seat, pieces] = [this.seat.value, this.pieces.value];
    if (seat === null) return;
    const changed = patchAt(pieces, this.selected.value % pieces.length, patch as Partial<Piece>);
    // Save only a real change, so that just pressing a suggested tank does not overwrite the player's own formation.
    if (JSON.stringify(changed) !== JSON.stringify(pieces))
      this.draft.write({ seat, pieces: changed, isSetAside: false });
  }

  pieceAt(point: Point, reach: number): number | null {
    const pieces = this.pieces.value;
    if (pieces.length === 0) return null;
    const nearest = minBy(range(pieces.length), (index) => distance(at(pieces, index), point));
    return distance(at(pieces, nearest), point) <= reach ? nearest : null;
  }

  press(point: Point, reach: number): Drag | null {
    const index = this.pieceAt(point, reach);
    if (index === null) return null;
    this.selected.value = index;
    const { x, y } = at(this.pieces.value, index);
    const move = (to: Point): void =>
      this.change(roundPoint({ x: x + to.x - point.x, y: y + to.y - point.y }));
    return { move, release: move, cancel: () => this.change({ x, y }) };
  }

  /** A tap on empty ground moves the selected tank there. */
  tap(point: Point, reach: number): void {
    if (this.pieceAt(point, reach) === null) this.change(roundPoint(point));
  }
}

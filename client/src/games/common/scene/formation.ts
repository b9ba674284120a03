import { computed, signal, type ReadonlySignal } from '@preact/signals';
import {
  at,
  distance,
  minBy,
  patchAt,
  roundPoint,
  type Point,
  type Refusal,
  type Seat,
} from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import * as z from 'zod';
import { draftSlot } from '../../../data/storage/draft';
import type { Slot } from '../../../data/storage/slot';
import type { Drag } from '../../../board/stage/pointer';

export interface FormationRules<Piece> {
  readonly schema: z.ZodType<Piece>;
  suggest(seat: Seat): readonly Piece[];
  refusal(seat: Seat, pieces: readonly Piece[], index: number): Refusal | null;
}

interface Arrangement<Piece> {
  readonly seat: Seat;
  readonly pieces: readonly Piece[];
  /** The suggestion is shown in its place, until that is undone. */
  readonly isSetAside: boolean;
}

/** Tanks being arranged before a battle. They start in the suggested formation. */
export class Formation<Piece extends Point> {
  readonly selected = signal(0);
  private readonly draft: Slot<Arrangement<Piece>>;
  private readonly suggested = computed(() =>
    this.seat.value === null ? [] : this.rules.suggest(this.seat.value),
  );
  private readonly arranged = computed(() => {
    const draft = this.draft.value;
    return draft?.seat === this.seat.value && draft.pieces.length === this.suggested.value.length
      ? draft
      : null;
  });

  /** Empty unless this device is placing. */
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
    readonly seat: ReadonlySignal<Seat | null>,
    private readonly rules: FormationRules<Piece>,
    draftKey = '',
  ) {
    const schema = z.object({ seat: z.int(), pieces: z.array(rules.schema), isSetAside: z.boolean() });
    this.draft = draftSlot<Arrangement<Piece>>(`formation:${draftKey}`, schema);
  }

  get firstRefusal(): Refusal | null {
    return this.refusals.value.find(Boolean) ?? null;
  }

  get isSetAside(): boolean {
    return this.arranged.value?.isSetAside ?? false;
  }

  /** Shows the suggestion, or the player's own arrangement again. */
  setAside(isSetAside: boolean): void {
    if (this.arranged.value) this.draft.write({ ...this.arranged.value, isSetAside });
  }

  change(patch: Partial<Piece> | Point): void {
    const [seat, pieces] = [this.seat.value, this.pieces.value];
    if (seat === null) return;
    const changed = patchAt(pieces, this.selected.value % pieces.length, patch as Partial<Piece>);
    // A mere press on a tank must not replace an arrangement that was set aside.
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

  /** A tap on open ground sends the selected tank there. */
  tap(point: Point, reach: number): void {
    if (this.pieceAt(point, reach) === null) this.change(roundPoint(point));
  }
}

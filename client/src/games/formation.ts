import { computed, signal, type ReadonlySignal } from '@preact/signals';
import {
  at,
  distance,
  minBy,
  patchAt,
  range,
  roundPoint,
  type Point,
  type Refusal,
  type Seat,
} from '@tabletop-tanks/shared';
import type { Drag } from '../stage/pointer';

export interface FormationRules<Piece> {
  suggest(seat: Seat): readonly Piece[];
  fault(seat: Seat, pieces: readonly Piece[], index: number): Refusal | null;
}

/** Tanks being arranged before a battle. They start in the suggested formation. */
export class Formation<Piece extends Point> {
  readonly selected = signal(0);
  private readonly arranged = signal<{ readonly seat: Seat; readonly pieces: readonly Piece[] } | null>(null);

  /** Empty unless this device is placing. */
  readonly pieces: ReadonlySignal<readonly Piece[]> = computed(() => {
    const seat = this.seat.value;
    if (seat === null) return [];
    return this.arranged.value?.seat === seat ? this.arranged.value.pieces : this.rules.suggest(seat);
  });

  readonly faults: ReadonlySignal<readonly (Refusal | null)[]> = computed(() => {
    const seat = this.seat.value;
    return seat === null
      ? []
      : this.pieces.value.map((_, index) => this.rules.fault(seat, this.pieces.value, index));
  });

  constructor(
    readonly seat: ReadonlySignal<Seat | null>,
    private readonly rules: FormationRules<Piece>,
  ) {}

  get firstFault(): Refusal | null {
    return this.faults.value.find(Boolean) ?? null;
  }

  reset(): void {
    this.arranged.value = null;
  }

  change(patch: Partial<Piece> | Point): void {
    const seat = this.seat.value;
    if (seat !== null)
      this.arranged.value = {
        seat,
        pieces: patchAt(
          this.pieces.value,
          this.selected.value % this.pieces.value.length,
          patch as Partial<Piece>,
        ),
      };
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

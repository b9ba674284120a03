import { batch, computed, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Tool } from '../../../board/stage';
import { hasLinedUp } from '../../../data/storage/preferences';
import { t } from '../../../text';
import { latinKey } from '../../../ui/controls/letter-key';
import type { SceneContext } from '../game-view';

/** For this long after the turn arrives, a tap or a key may still have been meant for lining up. */
const REACTION_MS = 700;

/** What became of a lined-up move: prepared as it was, as near as the roll allows, in part, or not at all. */
export type Offer = 'ready' | 'nearest' | 'part' | 'dropped';

type Context = Pick<SceneContext, 'actor' | 'waitingSeat' | 'stage'> & {
  readonly state: ReadonlySignal<{ readonly active: Seat }>;
};

/** A game's own part of lining up. */
export interface NextMove {
  /** Makes what was lined up the turn's prepared move, without sending it. Null if there was nothing. */
  readonly offer: () => Offer | null;
  readonly clear: () => void;
}

/** Lets a player prepare their next move during another's turn, and offers it when their own turn comes. */
export class LineUp {
  private readonly hasBegun = signal(false);
  /** The seat whose next move is being lined up. Null until the player begins, and once their turn has come. */
  readonly seat: ReadonlySignal<Seat | null> = computed(() =>
    this.hasBegun.value && this.context.actor.value === null
      ? (this.context.waitingSeat?.value ?? null)
      : null,
  );
  /** What was offered at the start of this turn. */
  readonly offered = signal<Offer | null>(null);
  /** True for a moment after the turn has taken over from lining up. */
  private readonly isSettling = signal(false);
  private move: NextMove | null = null;
  private arrivedAt = -Infinity;

  constructor(private readonly context: Context) {}

  get isOn(): boolean {
    return this.seat.value !== null;
  }

  /** The seat that could begin to line up now. */
  get invitedSeat(): Seat | null {
    const seat = this.context.waitingSeat?.value ?? null;
    return this.isOn || seat === this.context.state.value.active ? null : seat;
  }

  /** While this is true, no move may be sent. */
  get isHeld(): boolean {
    return this.isOn || this.isSettling.value;
  }

  /** Whether a gesture that starts now may be meant for lining up, because the player has not yet seen their turn come. */
  get mayBeEarly(): boolean {
    return this.isHeld || performance.now() - this.arrivedAt < REACTION_MS;
  }

  /** Call when the player uses a control that only their turn has. */
  noteTurnSeen(): void {
    this.arrivedAt = -Infinity;
  }

  /** Follows the turns until the stage is cleared. */
  start(move: NextMove): void {
    const { actor, stage } = this.context;
    this.move = move;
    let hasWaited = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const takeTurn = (): void => {
      if (hasWaited) this.arrivedAt = performance.now();
      hasWaited = false;
      if (!this.hasBegun.value) return;
      this.hasBegun.value = false;
      this.isSettling.value = true;
      this.offered.value = move.offer();
      if (this.offered.value) hasLinedUp.value = true;
      if (this.offered.value === 'dropped') stage.cancelDrag();
      timer = setTimeout(() => (this.isSettling.value = false), REACTION_MS);
    };
    stage.onClear(computed(() => this.invitedSeat).subscribe((seat) => (hasWaited ||= seat !== null)));
    stage.onClear(
      actor.subscribe((seat) => {
        if (seat === null) this.offered.value = null;
        else untracked(() => batch(takeTurn));
      }),
    );
    stage.onClear(() => clearTimeout(timer));
  }

  /** Adds to the prompt of another's turn how to line up a move, until the player has done it once. */
  withInvitation(prompt: string): string {
    return this.invitedSeat === null || hasLinedUp.value ? prompt : `${prompt} ${t('line-up-invitation')}`;
  }

  begin(): void {
    if (this.invitedSeat !== null) this.hasBegun.value = true;
  }

  clear(): void {
    batch(() => {
      this.move?.clear();
      this.hasBegun.value = false;
    });
  }

  /** A `submit` that does nothing while moves are held. */
  guard<Intent>(submit: (intent: Intent) => void): (intent: Intent) => void {
    return (intent) => {
      if (!this.isHeld) submit(intent);
    };
  }

  /** Makes a press on one of the player's own tanks begin lining up, before the tool gets it. */
  beginningOn(isOwnTankAt: (point: Point, seat: Seat) => boolean, tool: Tool): Tool {
    const begins = (point: Point): boolean =>
      this.invitedSeat !== null && isOwnTankAt(point, this.invitedSeat);
    return {
      ...tool,
      press: (point) => {
        if (begins(point)) this.begin();
        return tool.press(point);
      },
      hover: (point) => tool.hover(point) || begins(point),
    };
  }

  /** L begins, and so does any key that the game would use on the player's turn. Escape clears. */
  handleKey(event: KeyboardEvent, handle: (event: KeyboardEvent) => boolean): boolean {
    const key = latinKey(event);
    if (this.isOn && key === 'escape') {
      this.clear();
      return true;
    }
    if (this.invitedSeat === null || key === 'escape' || key === 'enter') return handle(event);
    return batch(() => {
      this.begin();
      const isUsed = key === 'l' || handle(event);
      if (!isUsed) this.hasBegun.value = false;
      return isUsed;
    });
  }
}

import { range } from 'es-toolkit';
import type { Seat } from '../../engine/seats';
import type { CancelTimer, Time } from '../ports';

/** Long enough to reload the page. */
const GRACE_MS = 8000;

/** Who has asked for a rematch. A wish lasts only while its owner is here, so it is not stored. */
export class RematchVote {
  private readonly asked = new Set<Seat>();
  private readonly justLeft = new Map<Seat, CancelTimer>();

  constructor(
    private readonly time: Time,
    private readonly seatCount: number,
    private readonly isOnline: (seat: Seat) => boolean,
    private readonly onGone: () => void,
  ) {}

  /** Everyone who is here has asked. Those who have gone keep their seats, and hold nobody up. */
  get isCarried(): boolean {
    const here = range(this.seatCount).filter((seat) => this.isOnline(seat) || this.justLeft.has(seat));
    return here.some(this.isOnline) && here.every((seat) => this.asked.has(seat));
  }

  hasAsked(seat: Seat): boolean {
    return this.asked.has(seat);
  }

  ask(seats: readonly Seat[]): void {
    for (const seat of seats) this.asked.add(seat);
  }

  noteLeaving(seat: Seat): void {
    this.justLeft.get(seat)?.();
    const expire = (): void => {
      this.justLeft.delete(seat);
      if (!this.isOnline(seat)) this.asked.delete(seat);
      this.onGone();
    };
    this.justLeft.set(seat, this.time.after(GRACE_MS, expire));
  }

  stop(): void {
    for (const cancel of this.justLeft.values()) cancel();
  }
}

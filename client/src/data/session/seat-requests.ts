import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { RefusalNotice, Requests } from '@tabletop-tanks/shared/protocol/messages';
import * as z from 'zod';
import { draftSlot, type Slot } from '../storage/slot';

export type SeatRequest = Omit<Requests['sit'], 'nonce'>;

const requestsSchema = z.array(
  z.object({ seat: z.int().optional(), name: z.string(), loadout: z.unknown().optional() }),
);

/** Kept in the tab's storage until seated, since the match page may reload or disconnect first. */
export function waitingToSit(code: string): Slot<SeatRequest[]> {
  return draftSlot<SeatRequest[]>(`sitters:${code}`, requestsSchema);
}

/** Seats the people at this device, also if the socket drops before the server has answered. */
export class SeatRequests {
  private readonly waiting: Slot<SeatRequest[]>;
  private areSent = false;

  constructor(
    code: string,
    private readonly sit: (request: SeatRequest) => void,
  ) {
    this.waiting = waitingToSit(code);
  }

  takeSeats(own: readonly Seat[]): void {
    const unseated = (this.waiting.read() ?? []).filter(({ seat }) =>
      seat === undefined ? own.length === 0 : !own.includes(seat),
    );
    if (unseated.length > 0) this.waiting.write(unseated);
    else this.waiting.clear();
    if (!this.areSent) for (const request of unseated) this.sit(request);
    this.areSent = true;
  }

  /** Sends the request now if `isOnline`, and again on each new socket until it is answered. */
  add(request: SeatRequest, isOnline: boolean): void {
    this.waiting.write([request]);
    if (isOnline) this.sit(request);
  }

  takeRefusal({ code }: RefusalNotice): void {
    if (code !== 'unavailable' && code !== 'not-saved') this.waiting.clear();
  }

  noteDisconnected(): void {
    this.areSent = false;
  }
}

import { range } from 'es-toolkit';

export const HOST = 'Ada';

/** Who holds which seat and who has agreed to what, worked out from the manual and not by the match's code. */
export class Model {
  isRematch = false;
  offers = { draw: [], pause: [] };

  constructor(seatCount) {
    this.seats = range(seatCount).map(() => ({ owner: null, kind: 'human' }));
  }

  seatsOf(name) {
    return range(this.seats.length).filter((seat) => this.seats[seat].owner === name);
  }

  isFree(seat) {
    return this.seats[seat].kind === 'human' && this.seats[seat].owner === null;
  }

  isPerson(seat) {
    return this.seats[seat].kind === 'human' && this.seats[seat].owner !== null;
  }

  dropOffers() {
    this.offers = { draw: [], pause: [] };
  }

  setSeat(seat, kind, phase) {
    this.seats[seat] = {
      kind,
      owner: phase === 'playing' && kind !== 'human' ? this.seats[seat].owner : null,
    };
    this.dropOffers();
  }

  startRematch() {
    this.isRematch = true;
    for (const seat of this.seats) if (seat.kind !== 'human') seat.owner = null;
  }
}

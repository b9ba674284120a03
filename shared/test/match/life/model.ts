import { range } from 'es-toolkit';

export const HOST = 'Ada';

/** Who holds which seat and who has agreed to what, worked out from the manual and not by the match's code. */
export class Model {
  isRematch = false;
  /** For each entry, who held its seat as it was made. */
  makers = [];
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

  noteEntries(entries) {
    for (const { seat } of entries.slice(this.makers.length)) this.makers.push(this.seats[seat].owner ?? '');
  }

  /** A pause needs no yes from someone who has dropped out. */
  noteContenders(contenders) {
    const people = contenders.filter((seat) => this.isPerson(seat));
    if (people.length > 0 && people.every((seat) => this.offers.pause.includes(seat))) this.offers.pause = [];
  }

  dropOffers() {
    this.offers = { draw: [], pause: [] };
  }

  setSeat(seat, kind, phase) {
    this.seats[seat] = {
      kind,
      owner: (phase === 'playing' || this.isRematch) && kind !== 'human' ? this.seats[seat].owner : null,
    };
    this.dropOffers();
  }

  startRematch() {
    this.isRematch = true;
    this.makers = [];
    for (const seat of this.seats) if (seat.owner !== null) seat.kind = 'human';
  }
}

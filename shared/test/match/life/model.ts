import { FORMER_PLAYER } from '@tabletop-tanks/shared/text/names';
import { range } from 'es-toolkit';

export const HOST = 'Ada';

/** Who holds which seat and who has agreed to what, worked out from the manual and not by the match's code. */
export class Model {
  isRematch = false;
  /** For each entry, who held its seat as it was made. */
  makers = [];
  offers = { draw: [], pause: [] };
  /** Every private link so far. `seat` is null once it opens none. */
  links = [];
  /** The names of the players who have been deleted. */
  deleted = [];
  /** Who said each line that is still there. */
  speakers = [];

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

  endLinks(isEnded) {
    for (const link of this.links.filter(isEnded)) link.seat = null;
  }

  /** A seat keeps its last eight. */
  addLink(link) {
    this.links.push(link);
    const oldest = this.links.filter(({ seat }) => seat === link.seat).at(-9);
    this.endLinks((other) => other === oldest);
  }

  deletePlayer(name, phase) {
    this.deleted.push(name);
    this.speakers = this.speakers.filter((speaker) => speaker !== name);
    this.makers = this.makers.map((maker) => (maker === name ? FORMER_PLAYER : maker));
    for (const seat of this.seatsOf(name)) {
      this.seats[seat].owner = phase === 'lobby' ? null : FORMER_PLAYER;
      this.endLinks((link) => link.seat === seat);
    }
  }

  setSeat(seat, kind, phase) {
    this.seats[seat] = {
      kind,
      owner: (phase === 'playing' || this.isRematch) && kind !== 'human' ? this.seats[seat].owner : null,
    };
    if (this.seats[seat].owner === null) this.endLinks((link) => link.seat === seat);
    this.dropOffers();
  }

  startRematch() {
    this.isRematch = true;
    this.makers = [];
    this.speakers = [];
    for (const seat of this.seats) if (seat.owner !== null) seat.kind = 'human';
  }
}

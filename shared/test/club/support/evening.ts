import { unwrap } from '@tabletop-tanks/shared';
import {
  advance,
  liveLeg,
  newEntrant,
  viewOfEvent,
  withAction,
  withLegEnded,
} from '@tabletop-tanks/shared/club';
import { range } from 'es-toolkit';

export const playerAt = (seed) => `player-${seed}`;

/** An event that moves on after each change, as a club's does. */
export class Evening {
  codes = 0;
  event;
  /** The codes of legs whose match has left its lobby. */
  started = new Set();

  constructor(format, size, terms = {}) {
    this.become({
      id: 'an-event',
      format,
      setUps: [{ game: 'table-tank', options: {}, position: null }],
      preset: 'classic',
      clock: null,
      bestOf: 1,
      length: 2 * size,
      entrants: range(size).map((seed) => newEntrant(playerAt(seed))),
      pairings: [],
      notes: [],
      isCutShort: false,
      startedAt: 0,
      ...terms,
    });
  }

  become(event) {
    this.event = advance(
      event,
      () => `leg-${++this.codes}`,
      (code) => this.started.has(code),
    );
  }

  get view() {
    return viewOfEvent(this.event, 600);
  }

  get live() {
    return this.event.pairings.filter(liveLeg);
  }

  hear(pairing, news) {
    this.become(withLegEnded(this.event, liveLeg(pairing).code, news, 0));
  }

  /** Ends the live leg of an entrant, who wins it unless it is drawn. */
  finish(entrant, { isDrawn = false } = {}) {
    const pairing = this.live.find(({ sides }) => sides.includes(entrant));
    const seat = (pairing.sides.indexOf(entrant) + pairing.legs.length - 1) % 2;
    this.hear(pairing, { kind: 'finished', winner: isDrawn ? null : seat });
  }

  /** The better seed wins every leg. */
  playOut() {
    while (this.live.length > 0) this.finish(Math.min(...this.live[0].sides));
  }

  /** Gives the code of the refusal, if there is one. */
  attempt(action) {
    const changed = withAction(this.event, action, { by: 'organiser', at: 0 });
    if (changed.ok) this.become(changed.value);
    return changed.error?.code;
  }

  act(action) {
    this.become(unwrap(withAction(this.event, action, { by: 'organiser', at: 0 })));
  }
}

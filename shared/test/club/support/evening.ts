import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { newEntrant, withAction } from '@tabletop-tanks/shared/club/event/actions';
import { advance } from '@tabletop-tanks/shared/club/event/advance';
import { liveLeg } from '@tabletop-tanks/shared/club/event/pairing';
import { withLegEnded } from '@tabletop-tanks/shared/club/event/updates';
import { viewOfEvent } from '@tabletop-tanks/shared/club/event/view';
import { range } from 'es-toolkit';

export const playerAt = (seed) => `player-${seed}`;

/** A club event on its own, which advances after each change as it would in a club. */
export class Evening {
  codes = 0;
  event;
  /** The codes of the event's matches that have started. */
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

  /** Ends an entrant's current match, as a win for them unless `isDrawn`. */
  finish(entrant, { isDrawn = false } = {}) {
    const pairing = this.live.find(({ sides }) => sides.includes(entrant));
    const seat = (pairing.sides.indexOf(entrant) + pairing.legs.length - 1) % 2;
    this.hear(pairing, { kind: 'finished', winner: isDrawn ? null : seat });
  }

  /** Plays the event to its end. The higher seed wins every match. */
  playOut() {
    while (this.live.length > 0) this.finish(Math.min(...this.live[0].sides));
  }

  /** Applies an organiser's action, and returns the refusal code if it is refused. */
  attempt(action) {
    const changed = withAction(this.event, action, { by: 'organiser', at: 0 });
    if (changed.ok) this.become(changed.value);
    return changed.error?.code;
  }

  act(action) {
    this.become(unwrap(withAction(this.event, action, { by: 'organiser', at: 0 })));
  }
}

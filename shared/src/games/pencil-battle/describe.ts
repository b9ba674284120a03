import { at } from '../../basics/lists';
import { describeLeft } from '../../engine/ending';
import { lengthOf } from '../../geometry/polyline';
import type { Phrase } from '../../text/phrase';
import { phrase } from './rules/phrases';
import { bunkerHitsLeft, enemySideOf } from './rules/sides';
import type { Event, State } from './rules/state';

export function describe(event: Event, before: State, names: readonly string[]): Phrase | null {
  switch (event.type) {
    case 'placed':
      return phrase('placed', { name: at(names, event.seat), count: event.tanks.length });
    case 'flicked': {
      const { seat, action, line, skipped } = event;
      return phrase('flicked', {
        name: at(names, seat),
        action,
        length: Math.round(lengthOf(line)),
        bounced: skipped.length > 0 ? 'yes' : 'no',
      });
    }
    case 'moved':
      return event.met && phrase('collided', { met: event.met });
    case 'judged': {
      if (before.party)
        return phrase('party-call', {
          verdict: event.verdict,
          name: at(names, at(before.tanks, Number(event.target)).seat),
        });
      const left =
        event.target === 'bunker' ? bunkerHitsLeft(before, enemySideOf(before, before.active)) - 1 : 0;
      return event.verdict === 'kill' && left > 0
        ? phrase('bunker-hit', { left })
        : phrase(event.verdict, { target: String(event.target) });
    }
    case 'drowned':
    case 'again':
      return phrase(event.type);
    case 'dodged':
    case 'revived':
      return phrase(event.type, { name: at(names, at(before.tanks, event.tank).seat) });
    case 'left':
      return describeLeft(event, names);
    case 'turn':
    case 'scored':
    case 'ended':
      return null;
  }
}

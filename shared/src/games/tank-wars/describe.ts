import { sum } from 'es-toolkit';
import { at } from '../../basics/lists';
import { describeLeft } from '../../engine/ending';
import type { Phrase } from '../../text/phrase';
import { apply } from './rules/apply';
import { pathLength } from './rules/path';
import { phrase } from './rules/phrases';
import type { Event, State } from './rules/state';
import { isTurnLost } from './rules/turns';

/** A tank's display name, such as "Heavy 2": its class, and its number within that class across all armies. */
export function tankName({ tanks }: Pick<State, 'tanks'>, tank: number): Phrase {
  const kind = at(tanks, tank).design.class;
  const number = tanks.slice(0, tank + 1).filter(({ design }) => design.class === kind).length;
  return phrase('tank-name', { kind: phrase(kind), number });
}

export function describe(event: Event, before: State, names: readonly string[]): Phrase | null {
  switch (event.type) {
    case 'placed':
      return phrase('placed', { name: at(names, event.seat), count: event.tanks.length });
    case 'moved':
      return phrase('moved', { tank: tankName(before, event.tank), length: pathLength(event.path) });
    case 'aimed': {
      const { tank, target, weapon, roll, needed, hit, rocketSpent } = event;
      return phrase('aimed', {
        tank: tankName(before, tank),
        target: tankName(before, target),
        weapon,
        roll,
        needed,
        hit: rocketSpent ? 'rocket' : hit ? 'yes' : 'no',
      });
    }
    case 'struck': {
      const { cause, victim, damage, armor, shields, result } = event;
      return phrase('struck', {
        cause,
        victim: tankName(before, victim),
        damage: sum(damage),
        armor: sum(armor),
        shields: sum(shields.flatMap(({ dice }) => dice)),
        result,
      });
    }
    case 'smoked':
    case 'destroyed':
    case 'disabled':
      return phrase(event.type, { tank: tankName(before, event.tank) });
    case 'turn':
      return phrase(isTurnLost(apply(before, event)) ? 'turn-lost' : 'turn', { name: at(names, event.seat) });
    case 'measured':
      return null;
    case 'fled':
      return phrase('fled', { name: at(names, event.seat), points: event.points });
    case 'held':
      return phrase('held', { name: at(names, event.seat), number: event.place + 1, points: event.points });
    case 'left':
      return describeLeft(event, names);
    case 'pulsed':
    case 'ended':
      return null;
  }
}

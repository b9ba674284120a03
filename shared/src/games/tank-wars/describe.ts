import { at, sum } from '../../core/lists';
import { isolate } from '../../core/names';
import type { Phrase } from '../../core/phrase';
import { phrase as corePhrase } from '../../core/phrases';
import { pathLength } from './path';
import { phrase } from './phrases';
import type { Event, State } from './state';
import { tanksWhere } from './tanks';

/** Namesakes are numbered, across all the armies. */
export function tankName(state: State, tank: number): string {
  const { name } = at(state.tanks, tank).design;
  const namesakes = tanksWhere(state, ({ design }) => design.name === name);
  return namesakes.length > 1 ? `${isolate(name)} ${namesakes.indexOf(tank) + 1}` : isolate(name);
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
      return phrase('turn', { name: at(names, event.seat) });
    case 'left':
      return corePhrase(event.how === 'resign' ? 'resigned' : 'forfeited', { name: at(names, event.seat) });
    case 'pulsed':
    case 'ended':
      return null;
  }
}

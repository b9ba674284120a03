import { sum } from 'es-toolkit';
import { at } from '../../basics/lists';
import { describeDeparture } from '../../engine/ending';
import { isolate } from '../../text/names';
import type { Phrase } from '../../text/phrase';
import { pathLength } from './rules/path';
import { phrase } from './rules/phrases';
import type { Event, State } from './rules/state';

/** Tanks that share a name are numbered, across all the armies. Null for a tank whose name is its own. */
export function namesakeNumber({ tanks }: Pick<State, 'tanks'>, tank: number): number | null {
  const namesakes = tanks.flatMap(({ design }, index) =>
    design.name === at(tanks, tank).design.name ? [index] : [],
  );
  return namesakes.length > 1 ? namesakes.indexOf(tank) + 1 : null;
}

export function tankName(state: State, tank: number): string {
  return `${isolate(at(state.tanks, tank).design.name)} ${namesakeNumber(state, tank) ?? ''}`.trimEnd();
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
      return describeDeparture(event, names);
    case 'pulsed':
    case 'ended':
      return null;
  }
}

import { range, sum } from 'es-toolkit';
import { at } from '../../basics/lists';
import { describeLeft } from '../../engine/ending';
import { isolate, normalizeName } from '../../text/names';
import type { Phrase } from '../../text/phrase';
import { apply } from './rules/apply';
import { UNNAMED_TANK } from './rules/army';
import type { Design } from './rules/design';
import { pathLength } from './rules/path';
import { hasHill } from './rules/objectives';
import { catalogue, phrase } from './rules/phrases';
import type { Event, State } from './rules/state';
import { isTurnLost } from './rules/turns';

/** Text that could reorder the sentence around it. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** The name that a design's owner gave it, or '' if they gave none. */
function givenName({ name }: Design): string {
  return name === UNNAMED_TANK ? '' : normalizeName(name);
}

function designName(design: Design): Phrase {
  const name = givenName(design);
  if (name === '') return phrase(design.class);
  const key = name.toUpperCase().replaceAll(' ', '_');
  return phrase('design-name', { key, name: RIGHT_TO_LEFT.test(name) ? isolate(name) : name });
}

/** A tank's design's name, or its class if it has none. Tanks that would share a name, in any army, are numbered. */
export function tankName({ tanks }: Pick<State, 'tanks'>, tank: number): Phrase {
  const names = tanks.map(({ design }) => (givenName(design) || catalogue[design.class]).toLowerCase());
  const [own, kind] = [at(names, tank), designName(at(tanks, tank).design)];
  if (names.indexOf(own) === names.lastIndexOf(own)) return kind;
  // Skip a number that another tank has in its given name.
  const numbers = range(1, 2 * names.length).filter((number) => !names.includes(`${own} ${number}`));
  const earlier = names.slice(0, tank).filter((name) => name === own).length;
  return phrase('tank-name', { kind, number: at(numbers, earlier) });
}

export function describe(event: Event, before: State, names: readonly string[]): Phrase | null {
  // In a party each player has one tank, which goes by their name.
  const nameOf = (tank: number): Phrase | string =>
    before.party ? at(names, at(before.tanks, tank).seat) : tankName(before, tank);
  switch (event.type) {
    case 'placed':
      return phrase('placed', { name: at(names, event.seat), count: event.tanks.length });
    case 'moved':
      return phrase('moved', { tank: nameOf(event.tank), length: pathLength(event.path) });
    case 'aimed': {
      const { tank, target, weapon, roll, needed, hit, rocketSpent } = event;
      return phrase('aimed', {
        tank: nameOf(tank),
        target: nameOf(target),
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
        victim: nameOf(victim),
        damage: sum(damage),
        armor: sum(armor),
        shields: sum(shields.flatMap(({ dice }) => dice)),
        result,
      });
    }
    case 'smoked':
    case 'destroyed':
    case 'disabled':
    case 'bumped':
    case 'revived':
      return phrase(event.type, { tank: nameOf(event.tank) });
    case 'turn':
      return phrase(isTurnLost(apply(before, event)) ? 'turn-lost' : 'turn', { name: at(names, event.seat) });
    case 'measured':
      return null;
    case 'fled':
      return phrase('fled', { name: at(names, event.seat), points: event.points });
    case 'held':
      if (before.party) return phrase('ring-held', { name: at(names, event.seat) });
      if (hasHill(before.options))
        return phrase('hill-held', { name: at(names, event.seat), points: event.points });
      return phrase('held', { name: at(names, event.seat), number: event.place + 1, points: event.points });
    case 'left':
      return describeLeft(event, names);
    case 'pulsed':
    case 'scored':
    case 'ended':
      return null;
  }
}

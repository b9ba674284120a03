import { sum } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Tally } from '../../engine/game-module';
import { areEnemies } from '../../engine/sides';
import type { Event, State } from './rules/state';

const MEAN_FACE = 3.5;

export function tally(event: Event, before: State): Tally[] {
  const { tanks } = before;
  if (event.type !== 'aimed' && event.type !== 'struck') return [];
  const { seat } = at(tanks, event.tank);
  if (event.type === 'aimed')
    return [{ seat, measure: 'hits', got: Number(event.hit), expected: (7 - event.needed) / 6 }];
  const victim = at(tanks, event.victim).seat;
  return [
    { seat, measure: 'kills', got: Number(event.hitPoints === 0 && areEnemies(before, seat, victim)) },
    { seat, measure: 'damage', got: sum(event.damage), expected: event.damage.length * MEAN_FACE },
    { seat: victim, measure: 'armor', got: sum(event.armor), expected: event.armor.length * MEAN_FACE },
  ];
}

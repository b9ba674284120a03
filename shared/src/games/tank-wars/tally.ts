import { sum } from 'es-toolkit';
import { at } from '../../basics/lists';
import { tallyRoll, type Tally } from '../../engine/game-module';
import { areEnemies } from '../../engine/sides';
import { chanceToHit } from './rules/odds';
import type { Event, State } from './rules/state';

const MEAN_FACE = 3.5;
const FACE_VARIANCE = 35 / 12;

function pipsOf(dice: readonly number[]): Pick<Tally, 'got' | 'expected' | 'luck'> {
  const [got, expected] = [sum(dice), dice.length * MEAN_FACE];
  return { got, expected, luck: { gain: got - expected, variance: dice.length * FACE_VARIANCE } };
}

export function tally(event: Event, before: State): Tally[] {
  const { tanks } = before;
  if (event.type !== 'aimed' && event.type !== 'struck') return [];
  const { seat } = at(tanks, event.tank);
  if (event.type === 'aimed')
    return [{ seat, measure: 'hits', ...tallyRoll(event.hit, chanceToHit(event.needed)) }];
  const victim = at(tanks, event.victim).seat;
  return [
    { seat, measure: 'kills', got: Number(event.hitPoints === 0 && areEnemies(before, seat, victim)) },
    { seat, measure: 'damage', ...pipsOf(event.damage) },
    { seat: victim, measure: 'armor', ...pipsOf(event.armor) },
  ];
}

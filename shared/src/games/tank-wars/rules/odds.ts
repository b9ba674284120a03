import { memoize, range, sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { diceAgainst, rollNeeded, type Blow } from './blows';
import type { State } from './state';

/** The exact odds of an attack, including the roll to hit. */
export interface Odds {
  readonly hit: number;
  readonly damage: number;
  readonly kill: number;
  readonly meanDamage: number;
  /** The mean damage, with each result capped at the target's remaining hit points. */
  readonly meanLoss: number;
}

interface Matchup {
  readonly needed: number;
  readonly dice: number;
  readonly against: number;
  readonly hitPoints: number;
}

const distributions: (readonly number[])[] = [[1]];

/** The probability of each total of `dice` six-sided dice, starting from the lowest total. */
function totalsOf(dice: number): readonly number[] {
  while (distributions.length <= dice) {
    const fewer = at(distributions, distributions.length - 1);
    distributions.push(
      range(fewer.length + 5).map((total) => sum(fewer.slice(Math.max(0, total - 5), total + 1)) / 6),
    );
  }
  return at(distributions, dice);
}

/** Cached, since bots ask for the same few match-ups many times. */
export const oddsOf = memoize(workOut, {
  getCacheKey: ({ against, dice, hitPoints, needed }) =>
    ((against * 1000 + dice) * 100 + hitPoints) * 10 + needed,
});

export function chanceToHit(needed: number): number {
  return (7 - needed) / 6;
}

/** The distribution of the total of `dice` dice minus the total of `against` dice, with negative results as 0. */
export function resultsOf(dice: number, against: number): { result: number; chance: number }[] {
  // Subtracting a die is like adding one and subtracting 7, so this is the total of all the dice, shifted.
  return totalsOf(dice + against).map((chance, index) => ({
    result: Math.max(0, index + dice - 6 * against),
    chance,
  }));
}

function workOut({ needed, dice, against, hitPoints }: Matchup): Odds {
  const hit = chanceToHit(needed);
  const odds = { hit, damage: 0, kill: 0, meanDamage: 0, meanLoss: 0 };
  resultsOf(dice, against).forEach(({ result, chance }) => {
    if (result === 0) return;
    odds.damage += hit * chance;
    odds.meanDamage += hit * chance * result;
    odds.meanLoss += hit * chance * Math.min(result, hitPoints);
    if (result >= hitPoints) odds.kill += hit * chance;
  });
  return odds;
}

/** `target` is the tank aimed at, which sets the roll to hit. For blast damage it differs from the victim. */
export function oddsOfBlow(state: State, blow: Blow, target = blow.victim): Odds {
  return oddsOf({
    needed: rollNeeded(at(state.tanks, target), state.options),
    dice: blow.dice,
    against: diceAgainst(state, blow),
    hitPoints: at(state.tanks, blow.victim).hitPoints,
  });
}

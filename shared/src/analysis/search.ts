// Sampling helpers shared by the searching bots and the post-match review.

import { range, sum } from 'es-toolkit';
import { unwrap } from '../basics/result';
import { seededDice, type Dice } from '../engine/dice';
import { leadersOf, type Outcome } from '../engine/ending';
import type { Game, GameTypes } from '../engine/game';
import { applyEvents } from '../engine/log';
import { teamOf, teamsAmong, type HasSides, type Seat } from '../engine/seats';

/** Dice for sample number `index`. The first roll cycles through the faces, so that a few samples cover them all. */
function sampleDice(dice: Dice, index: number): Dice {
  let isFirst = true;
  return {
    roll(sides) {
      const face = isFirst ? (index % sides) + 1 : dice.roll(sides);
      isFirst = false;
      return face;
    },
    uniform: () => dice.uniform(),
  };
}

/** Samples the states that a legal intent can lead to. Use one `label` to compare intents under the same rolls. */
export function sampleOutcomes<Types extends GameTypes>(
  rules: Game<Types>,
  state: Types['state'],
  seat: Seat,
  intent: Types['intent'],
  { count, label }: { readonly count: number; readonly label: string },
): Types['state'][] {
  const dice = seededDice(label);
  return range(count).map((index) =>
    applyEvents(rules, state, unwrap(rules.decide(state, seat, intent, sampleDice(dice, index)))),
  );
}

/**
 * Converts each seat's team strength into a chance of winning (a softmax). Teammates split their side's chance. A lead
 * of 1 gives odds of e to 1, and -Infinity means that the seat is out.
 */
export function chancesFrom(
  strengths: readonly number[],
  outcome: Outcome | null,
  state: HasSides = {},
): number[] {
  if (outcome) {
    const leaders = leadersOf(outcome);
    const sides = teamsAmong(state, leaders).length;
    return strengths.map((_, seat) => Number(leaders.includes(seat)) / sides / teamOf(state, seat).length);
  }
  const weights = strengths.map(
    (strength, seat) => Math.exp(strength - Math.max(...strengths)) / teamOf(state, seat).length,
  );
  return weights.map((weight) => weight / sum(weights));
}

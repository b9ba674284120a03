import { at, maxBy } from '../../../basics/lists';
import type { BotStyle, BotStyles } from '../../../solo/mission';
import { chooseBySearch } from '../bots/search';
import { scoreChoices, stepsTo, type BotWeights, type Scored } from '../bots/tactics';
import type { Cell } from '../rules/grid';
import type { State, Types } from '../rules/state';

interface Character extends BotWeights {
  /** Where the bot drives instead of towards the enemy, and the score (in lives) for each step closer. */
  readonly drawnTo?: { readonly place: 'flag' | 'home'; readonly worth: number };
  readonly holdsFire?: boolean;
}

function scorer(state: State, goal: Cell, worth: number): (choice: Scored) => number {
  const stepsToGoal = stepsTo(state.board, [goal]);
  return ({ after, score, distancePenalty }) =>
    score + distancePenalty - worth * stepsToGoal(at(after.players, state.active).cell);
}

function playing({ drawnTo, holdsFire, ...weights }: Character): BotStyle<Types> {
  return (state, dice, flag) => {
    const choices = scoreChoices(weights, state, state.active, dice);
    const goal = (drawnTo?.place === 'flag' && flag) || at(state.bases, state.active).cell;
    return maxBy(
      choices.filter(({ intent }) => !(holdsFire && intent.shoot)),
      drawnTo ? scorer(state, goal, drawnTo.worth) : ({ score }) => score,
    ).intent;
  };
}

export const botStyles: BotStyles<Types> = {
  byName: {
    // Negative caution makes the bot prefer to face away from danger.
    dozy: playing({ caution: -0.1, noise: 0.5 }),
    fidgety: playing({ caution: 0, noise: 0.6 }),
    headlong: playing({ caution: 0, noise: 0.01, drawnTo: { place: 'flag', worth: 0.3 } }),
    showy: playing({ caution: 0.15, noise: 0.2 }),
    prowling: playing({ caution: 0.4, noise: 0.05 }),
    savage: playing({ caution: 0.05, noise: 0.01 }),
    watchful: playing({ caution: 1, noise: 0.01, drawnTo: { place: 'home', worth: 0.03 } }),
    masterly: (state, dice) => chooseBySearch(state, state.active, dice, 0.01),
    courier: playing({ caution: 0.6, noise: 0.01, drawnTo: { place: 'flag', worth: 0.1 }, holdsFire: true }),
  },
};

// The scoring weights of each level of bot, adjusted for the score and the rounds left.
import { enemiesAmong } from '../../../engine/seats';
import { hasHill } from '../rules/objectives';
import type { Options, State } from '../rules/state';
import { contenders, teamScore } from '../rules/tanks';
import { nextRoundOf } from '../rules/turns';
import type { Weights } from './plan';

export const EASY_WEIGHTS: Weights = {
  caution: 0,
  nextAttack: 0,
  eagerness: 0.3,
  noise: 25,
  retreatWeight: 0,
  focus: 0,
};

/** The fraction of the match's rounds after which the normal bot's caution reaches zero. */
const PATIENCE = { inStandOff: 0.6, inFight: 1.7 };

/** The lead, in points, that the hard bot aims for. `SWING` is roughly how much the score changes in a round. */
const SAFE_LEAD = 3;
const SWING = 3;

/** Where objectives score, hanging back costs points. */
const NORMAL_BY_GOAL = {
  tanks: { caution: 2 },
  hill: { caution: 0.9, eagerness: 1, noise: 2 },
  ground: { caution: 0.3 },
};
const HARD_BY_GOAL = {
  tanks: { caution: 2, eagerness: 0.2 },
  hill: { caution: 1.2, eagerness: 0.9 },
  ground: { caution: 0.8, eagerness: 0.3 },
};

function goalOf(options: Options): keyof typeof NORMAL_BY_GOAL {
  return hasHill(options) ? 'hill' : (options.goal ?? 'tanks');
}

/** Where objectives score, the easy bot charges, so that a beginner's first match starts at once. */
export function easyWeights({ options }: State): Weights {
  return goalOf(options) === 'tanks' ? EASY_WEIGHTS : { ...EASY_WEIGHTS, eagerness: 2 };
}

function enemySeats(state: State): number[] {
  return enemiesAmong(state, contenders(state), state.active);
}

function nextEnemyRound(state: State): number {
  return Math.min(...enemySeats(state).map((enemy) => nextRoundOf(state, enemy)));
}

/** The normal bot. Defence alone cannot win, so its caution fades as rounds pass, and faster while nobody has scored. */
export function normalWeights(state: State): Weights {
  const { options, scores } = state;
  // Average this round and the enemy's next, so that a bot that moves last in a round counts as half a round later.
  const progress = (state.round + nextEnemyRound(state)) / 2 / options.rounds;
  const patience = scores.some((score) => score > 0) ? PATIENCE.inFight : PATIENCE.inStandOff;
  const weights = { ...EASY_WEIGHTS, noise: 4, ...NORMAL_BY_GOAL[goalOf(options)] };
  return { ...weights, caution: weights.caution * Math.max(0, 1 - progress / patience) };
}

/** How hard the bot must press: from −1 with a safe lead to 1 when far behind. A tied score counts as behind. */
function pressureOn(state: State): number {
  const enemyScore = Math.max(...enemySeats(state).map((enemy) => teamScore(state, enemy)));
  const shortfall = SAFE_LEAD + enemyScore - teamScore(state, state.active);
  return Math.tanh(shortfall / (SWING * (state.options.rounds - state.round + 0.5) ** 0.7));
}

/** The hard bot. It defends a lead and attacks when behind, both more strongly as the rounds run out. */
export function hardWeights(state: State): Weights {
  const { round, options } = state;
  const pressure = pressureOn(state);
  const { caution, eagerness } = HARD_BY_GOAL[goalOf(options)];
  const roundsLeft = options.rounds - round;
  return {
    caution: nextEnemyRound(state) > options.rounds ? 0 : caution * 2.5 ** -pressure,
    nextAttack: roundsLeft === 0 ? 0 : 0.33 * 1.2 ** pressure,
    eagerness: eagerness * 4 ** pressure,
    focus: Math.min(2, roundsLeft),
    retreatWeight: 1,
    noise: 0,
  };
}

// How each bot weighs things, as the score and the rounds stand.
import { enemiesAmong } from '../../../engine/sides';
import type { State } from '../rules/state';
import { contenders, teamScore } from '../rules/tanks';
import { nextRoundOf } from '../rules/turns';
import type { Weights } from './plan';

export const RECKLESS: Weights = { caution: 0, promise: 0, eagerness: 0.3, noise: 25, honour: 0, focus: 0 };

/** The share of the rounds after which `normal` has no caution left. */
const PATIENCE = { inStandOff: 0.6, inFight: 1.7 };

/** In cp: the lead that `hard` wants, and about how far one round moves the score. */
const SAFE_LEAD = 3;
const SWING = 3;

function enemySeats(state: State): number[] {
  return enemiesAmong(state, contenders(state), state.active);
}

function nextEnemyRound(state: State): number {
  return Math.min(...enemySeats(state).map((enemy) => nextRoundOf(state, enemy)));
}

/** Armor alone wins nothing, so its nerve grows as the rounds run out, and faster while nobody has scored. */
export function steady(state: State): Weights {
  const { options, scores } = state;
  // The round of the enemy's next turn tells the first to move in a round from the last.
  const progress = (state.round + nextEnemyRound(state)) / 2 / options.rounds;
  const patience = scores.some((score) => score > 0) ? PATIENCE.inFight : PATIENCE.inStandOff;
  // Where places score, hanging back costs points.
  const wariness = options.goal === 'ground' ? 0.3 : 2;
  return { ...RECKLESS, noise: 4, caution: wariness * Math.max(0, 1 - progress / patience) };
}

/** From −1, with a lead that the rounds left can hardly undo, to 1 when as far behind. A level score is not enough. */
function pressureOn(state: State): number {
  const enemyScore = Math.max(...enemySeats(state).map((enemy) => teamScore(state, enemy)));
  const shortfall = SAFE_LEAD + enemyScore - teamScore(state, state.active);
  return Math.tanh(shortfall / (SWING * (state.options.rounds - state.round + 0.5) ** 0.7));
}

/** It guards a lead and presses when behind, and both the more as the rounds run out. */
export function cunning(state: State): Weights {
  const { round, options } = state;
  const pressure = pressureOn(state);
  const roundsLeft = options.rounds - round;
  return {
    caution:
      nextEnemyRound(state) > options.rounds ? 0 : (options.goal === 'ground' ? 0.8 : 2) * 2.5 ** -pressure,
    promise: roundsLeft === 0 ? 0 : 0.33 * 1.2 ** pressure,
    eagerness: (options.goal === 'ground' ? 0.3 : 0.2) * 4 ** pressure,
    focus: Math.min(2, roundsLeft),
    honour: 1,
    noise: 0,
  };
}

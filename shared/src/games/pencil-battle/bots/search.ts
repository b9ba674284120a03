// The hard bot: simulates each promising flick many times, with random error, and evaluates the resulting states.

import { mean, sum } from 'es-toolkit';
import { sampleOutcomes } from '../../../analysis/search';
import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { trail } from '../rules/apply';
import { rules } from '../rules/rules';
import { targetsOf } from '../rules/shooting';
import { enemyTanks, isDefender, livingTanks, readyTanks } from '../rules/sides';
import type { Flick, State } from '../rules/state';
import { evaluate } from './evaluate';
import { stanceOf, type Stance } from './stance';
import { bestShot, listMoves } from './tactics';

/** At full effort, the number of candidate moves. `SAMPLES` is how often each is simulated in the first round. */
const CANDIDATES = 36;
const SAMPLES = 24;
const MILLIMETRE_WORTH = 0.0003;

/** The three best shots, each also with slightly more and slightly less power. */
function listShots(state: State, { importance }: Stance): Flick[] {
  const shots = readyTanks(state).flatMap((tank) =>
    targetsOf(state, state.active).map((target) =>
      bestShot(state, tank, at(state.tanks, tank).at, [target], importance),
    ),
  );
  return shots
    .sort((a, b) => b.score - a.score)
    .slice(0, 3)
    .flatMap(({ flick, score }) =>
      (score > 0.02 ? [1, 0.9, 1.12] : [1]).map((share) => ({
        ...flick,
        power: Math.min(1, flick.power * share),
      })),
    );
}

export function searchFlick(
  fullState: State,
  dice: Dice,
  effort = 1,
  stance = stanceOf(fullState, fullState.active),
  valueOf = evaluate,
): Flick {
  const state = trail.cut(fullState); // Copying the old marks would be most of the work.
  const seat = state.active;
  const { pace } = state.options;
  const [own, others] = [livingTanks(state, seat), enemyTanks(state, seat)];
  const rate = (after: State): number =>
    valueOf(after, seat, stance.importance) -
    MILLIMETRE_WORTH *
      (10 + 30 * stance.urgency ** 2) *
      sum(own.map((tank) => stance.distanceToGoal(tank, at(after.tanks, tank).at)));

  // Share the search budget across the turn's flicks, and shrink it when many tanks make each simulation slower.
  const scale = Math.sqrt(
    (effort * Math.min(1, 25 / (own.length * others.length))) / (pace === 'all' ? own.length : 1),
  );
  const moves = isDefender(state.options, seat)
    ? []
    : listMoves(state, stance, 1, dice).sort((a, b) => b.score - a.score);
  let flicks = [
    ...listShots(state, stance),
    ...moves.slice(0, Math.ceil(CANDIDATES * scale)).map(({ flick }) => flick),
  ];
  // Each round keeps the best third of the flicks, and simulates those three times as often.
  for (let count = Math.ceil(SAMPLES * scale); flicks.length > 1; count *= 3) {
    const luck = { count, label: String(dice.uniform()) };
    flicks = flicks
      .map((flick) => ({ flick, value: mean(sampleOutcomes(rules, state, seat, flick, luck).map(rate)) }))
      .sort((a, b) => b.value - a.value)
      .slice(0, Math.floor(flicks.length / 3) || 1)
      .map(({ flick }) => flick);
  }
  return at(flicks, 0);
}

// Tries the promising flicks many times over with the pencil's real error, and rates the shots that would follow.

import { mean, sum } from 'es-toolkit';
import { sampleOutcomes } from '../../../analysis/search';
import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { distance } from '../../../geometry';
import { PAGE, PAGE_CENTRE } from '../maps/page';
import { TANK_WIDTH } from '../rules/pencil';
import { rules } from '../rules/rules';
import { targetsOf } from '../rules/shooting';
import { enemyTanks, livingTanks, otherSide, quietRoundsLeft, readyTanks } from '../rules/sides';
import { QUIET_ROUND_LIMIT, type Flick, type State } from '../rules/state';
import { travelGridOf } from './ground';
import { prospects, withoutMarks } from './prospects';
import { bestShot, listMoves } from './tactics';

/** At full effort: moves tried, and the tries of each in the first round. */
const CANDIDATES = 36;
const SAMPLES = 24;
const MILLIMETRE_WORTH = 0.0003;
const CENTRE_WORTH = 0.02;

/** How much nearer the centre than the enemy a side is, which decides a level match at the round limit. */
function holdOnCentre(state: State, seat: Seat): number {
  const nearest = (side: Seat): number =>
    Math.min(
      PAGE.width,
      ...livingTanks(state, side).map((tank) => distance(at(state.tanks, tank).at, PAGE_CENTRE)),
    );
  return Math.min(TANK_WIDTH * 2, nearest(otherSide(seat)) - nearest(seat));
}

/** The best few shots, and the same a little harder and softer. */
function listShots(state: State): Flick[] {
  const shots = readyTanks(state).flatMap((tank) =>
    targetsOf(state, state.active).map((target) => bestShot(state, tank, at(state.tanks, tank).at, [target])),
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

export function searchFlick(page: State, dice: Dice, effort = 1): Flick {
  const state = withoutMarks(page);
  const seat = state.active;
  const { defender, pace } = state.options;
  const [own, others] = [livingTanks(state, seat), enemyTanks(state, seat)];
  const targets = targetsOf(state, seat);
  const remoteness = travelGridOf(state.options.map).distancesTo(targets.map(({ body }) => body.centre));
  const urgency = (1 - quietRoundsLeft(state) / QUIET_ROUND_LIMIT) ** 2;
  const isLevel = defender === null && own.length === others.length;
  const mustAttack = defender !== null || own.length < others.length;
  const rate = (after: State): number =>
    prospects(after, seat) -
    MILLIMETRE_WORTH *
      (mustAttack ? 2 + 30 * urgency : 1) *
      sum(own.map((tank) => remoteness(at(after.tanks, tank).at))) +
    (isLevel ? CENTRE_WORTH * urgency * holdOnCentre(after, seat) : 0);

  // The budget is for the turn, and a crowd makes each try dearer.
  const scale = Math.sqrt(
    (effort * Math.min(1, 25 / (own.length * others.length))) / (pace === 'all' ? own.length : 1),
  );
  const moves =
    seat === defender
      ? []
      : listMoves(state, readyTanks(state), targets, 1, dice).sort((a, b) => b.score - a.score);
  let flicks = [
    ...listShots(state),
    ...moves.slice(0, Math.ceil(CANDIDATES * scale)).map(({ flick }) => flick),
  ];
  // Each round keeps the best third, and tries them three times as often.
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

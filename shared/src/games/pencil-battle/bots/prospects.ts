// What a position is worth, in kills.

import { range, sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { hasWon } from '../../../engine/ending';
import type { Seat } from '../../../engine/seats';
import { sideOf, type Side } from '../../../engine/sides';
import { targetsOf, type Target } from '../rules/shooting';
import { bunkerHitsLeft, enemySideOf, platoonOf, readyTanks, seatsOn, tanksOfSide } from '../rules/sides';
import type { State } from '../rules/state';
import { trail } from '../rules/trail';
import { aimAt } from './aim';

const BUNKER_WORTH = 3;
const VICTORY = 3;
/** Each exchange of shots counts this much of the one before, since either side may break it off. */
const PERSISTENCE = 0.7;

/** A bunker's worth is spread over the hits that it takes, and the last is worth the most. */
export function worthOf(state: State, shooter: Seat, target: Target['target']): number {
  return target === 'bunker' ? BUNKER_WORTH / bunkerHitsLeft(state, enemySideOf(state, shooter)) : 1;
}

/** The best shot of each of these tanks of one side, as the worth that it can expect. */
function shotsOf(state: State, side: Side, tanks: readonly number[]): number[] {
  const member = at(seatsOn(state.options, side), 0);
  const targets = targetsOf(state, member);
  return tanks.map((tank) => {
    const { seat, at: from } = at(state.tanks, tank);
    const worths = targets.map(
      ({ target, body }) =>
        aimAt(state.options, at(state.pencils, seat), from, body).chance * worthOf(state, seat, target),
    );
    return Math.max(0, ...worths);
  });
}

function forceOf(state: State, side: Side): number {
  if (state.phase === 'placing')
    return sum(seatsOn(state.options, side).map((seat) => platoonOf(state.options, seat)));
  const hits = state.options.bunkerHits ?? 1;
  const wounds = range(state.damage?.[side] ?? 0).map((taken) => BUNKER_WORTH / (hits - taken));
  return tanksOfSide(state, side).length - sum(wounds);
}

/** The tanks that a seat's side is ahead, and what the shots to come should add. */
export function prospects(state: State, seat: Seat): number {
  const [own, other] = [sideOf(state, state.active), enemySideOf(state, state.active)];
  const ahead = forceOf(state, sideOf(state, seat)) - forceOf(state, enemySideOf(state, seat));
  if (state.outcome)
    return state.outcome.result === 'draw' ? 0 : ahead + (hasWon(state.outcome, seat) ? VICTORY : -VICTORY);
  if (state.phase === 'placing') return ahead;
  const volley = (side: Side, tanks: readonly number[]): number => {
    const shots = shotsOf(state, side, tanks);
    return state.options.pace === 'one' ? Math.max(0, ...shots) : sum(shots) * PERSISTENCE;
  };
  const [first, second] = [volley(own, readyTanks(state)), volley(other, tanksOfSide(state, other))];
  const [firstMisses, secondMisses] = [1 - Math.min(1, first), 1 - Math.min(1, second)];
  const exchange =
    (first - PERSISTENCE * firstMisses * second) / (1 - PERSISTENCE ** 2 * firstMisses * secondMisses);
  return ahead + (sideOf(state, seat) === own ? exchange : -exchange);
}

/** Old marks change nothing, and copying them would be most of the work of trying a flick. */
export function withoutMarks(state: State): State {
  return trail.cut(state);
}

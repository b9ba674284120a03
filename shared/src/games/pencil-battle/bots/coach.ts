import { mean, sum } from 'es-toolkit';
import { partyChances } from '../../../analysis/party';
import { chancesFrom, sampleOutcomes } from '../../../analysis/search';
import { at, minBy } from '../../../basics/lists';
import type { Coach } from '../../../engine/bot';
import { areEnemies, type Seat } from '../../../engine/seats';
import { bearing, distance, shortestTurn } from '../../../geometry/point';
import type { Phrase } from '../../../text/phrase';
import { shotsFrom } from '../party/tactics';
import { trail } from '../rules/apply';
import { phrase } from '../rules/phrases';
import { rules } from '../rules/rules';
import { bunkerHitsLeft, enemySideOf, tanksOfSide } from '../rules/sides';
import type { Flick, Intent, State, Types } from '../rules/state';
import { evaluate } from './evaluate';

/** The log-odds of winning gained by a one-tank lead at one tank a side. Scaled down when there are more tanks. */
const ODDS_PER_TANK = 2;
const TRIES = 2000;

function chances(state: State): number[] {
  if (state.party) return partyChances(state, state.outcome);
  const crowd =
    state.phase === 'placing' ? sum(state.options.tanks) : state.tanks.filter(({ alive }) => alive).length;
  const lead = (ODDS_PER_TANK * evaluate(state, 0)) / Math.sqrt(crowd / 2);
  return chancesFrom(
    state.pencils.map((_, seat) => (areEnemies(state, 0, seat) ? 0 : lead)),
    state.outcome,
    state,
  );
}

function explainOrder(state: State, { type, tank, direction }: Flick, seat: Seat): Phrase {
  if (type === 'move') return phrase('why-dodge');
  const from = at(state.tanks, tank).at;
  const { chance } = minBy(shotsFrom(state, seat, tank, from), ({ target }) =>
    Math.abs(shortestTurn(bearing(from, at(state.tanks, target).at) - direction)),
  );
  return phrase('why-aim', { chance });
}

/** Simulates a flick of the active seat many times, for the figures in a hint. */
export function outcomesOf(state: State, flick: Flick): State[] {
  return sampleOutcomes(rules, trail.cut(state), state.active, flick, { count: TRIES, label: 'explain' });
}

/** Describes a flick for a hint. The numbers come from simulating the flick many times. */
function explain(state: State, intent: Intent, seat: Seat): Phrase {
  if (intent.type === 'place') return phrase('why-place');
  if (state.party) return explainOrder(state, intent, seat);
  const enemy = enemySideOf(state, state.active);
  const outcomes = outcomesOf(state, intent);
  if (intent.type === 'shoot') {
    const hasKilled = (after: State): boolean =>
      bunkerHitsLeft(after, enemy) < bunkerHitsLeft(state, enemy) ||
      tanksOfSide(after, enemy).length < tanksOfSide(state, enemy).length;
    const chance = outcomes.filter(hasKilled).length / TRIES;
    return chance < 0.01 ? phrase('why-wait') : phrase('why-shoot', { chance });
  }
  const gap = ({ tanks }: State): number =>
    Math.min(
      ...tanksOfSide(state, enemy).map((other) => distance(at(tanks, other).at, at(tanks, intent.tank).at)),
    );
  return phrase('why-move', { from: Math.round(gap(state)), to: Math.round(mean(outcomes.map(gap))) });
}

export const coach: Coach<Types> = { chances, explain };

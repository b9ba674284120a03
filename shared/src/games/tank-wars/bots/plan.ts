// Chooses moves for a squad of tanks together, weighing their combined attacks against the enemy's replies.
import { memoize, range, sortBy } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { distance, type Point } from '../../../geometry/point';
import { farthestAllowed, gapToEnemy, retreatPenalty } from '../rules/retreat';
import type { State } from '../rules/state';
import { enemiesOf, livingTanks } from '../rules/tanks';
import { rateCandidates, replyOf, type Candidate, type RiskWeights } from './candidates';
import type { Drive } from './drives';
import { priorityOf, standingWorth, type Volley } from './worth';

const ENEMIES_WEIGHED = 8;
const PASSES = 2;
/** The fraction of an attack's value that is lost if the rest of the squad may already have destroyed the target. */
const OVERKILL = 0.5;
const NO_VOLLEY: Volley = { worth: 0, kill: 0 };

/** The weights in a bot's scoring of a move. Scores are in cp, the unit of army cost. */
export interface Weights extends RiskWeights {
  /** The weight of the tank's own attacks next turn. */
  readonly nextAttack: number;
  /** The penalty for each inch between the tank and its goal. */
  readonly eagerness: number;
  /** The weight of the points lost for retreating under the `noRunning` option. */
  readonly retreatWeight: number;
  /** The largest random amount added to a move's score. */
  readonly noise: number;
  /** In a mission, a multiplier on the damage done to each tank, by its index. */
  readonly importance?: readonly number[];
  /** In a mission, the value of a tank ending its move at a point. */
  readonly placeWorth?: (tank: number, point: Point) => number;
}

/** What one tank will do this turn. */
export interface TankPlan {
  readonly tank: number;
  readonly drive: Drive | null;
  /** Whether the tank attacks before moving, after moving, or not at all. */
  readonly fires: 'first' | 'last' | null;
}

interface Option extends TankPlan {
  readonly replies: readonly number[];
  readonly enemy: number;
  readonly volley: Volley;
  /** The part of this option's score that does not depend on the other tanks. */
  readonly merit: number;
}

function optionsOf(
  tank: number,
  candidates: readonly Candidate[],
  priorities: readonly number[],
  weights: Weights,
  dice: Dice,
): Option[] {
  const here = at(candidates, 0);
  return candidates.map(({ drive, volleys, replies, bonus, nextAttack, distanceToGoal }) => {
    const noise = weights.noise > 0 ? weights.noise * dice.uniform() : 0;
    const merit = bonus + weights.nextAttack * nextAttack - weights.eagerness * distanceToGoal + noise;
    let option: Option = { tank, drive, replies, merit, fires: null, enemy: -1, volley: NO_VOLLEY };
    volleys.forEach((after, enemy) => {
      const before = here.volleys[enemy] ?? NO_VOLLEY;
      const [fires, volley] =
        after && after.worth > before.worth ? (['last', after] as const) : (['first', before] as const);
      if (volley.worth * at(priorities, enemy) > option.volley.worth * (priorities[option.enemy] ?? 0))
        option = { tank, drive, replies, merit, fires, enemy, volley };
    });
    return option;
  });
}

export function planSquad(state: State, squad: readonly number[], weights: Weights, dice: Dice): TankPlan[] {
  const { caution, focus } = weights;
  const gapToSquad = (enemy: number): number =>
    Math.min(...squad.map((tank) => distance(at(state.tanks, tank).pose, at(state.tanks, enemy).pose)));
  const enemies = sortBy(
    enemiesOf(state, state.active).map((enemy) => ({ enemy, gap: gapToSquad(enemy) })),
    ['gap'],
  )
    .slice(0, ENEMIES_WEIGHED)
    .map(({ enemy }) => enemy);
  const priorities = enemies.map(
    (enemy) => priorityOf(state, enemy, focus) * (weights.importance?.[enemy] ?? 1),
  );
  const candidatesOf = (tank: number): Candidate[] =>
    rateCandidates(state, tank, enemies, weights).map((candidate) => {
      const worth = weights.placeWorth?.(tank, candidate.drive?.end ?? at(state.tanks, tank).pose);
      return worth ? { ...candidate, bonus: candidate.bonus + worth } : candidate;
    });
  const options = squad.map((tank) => optionsOf(tank, candidatesOf(tank), priorities, weights, dice));
  const bystanders = livingTanks(state, state.active).filter((tank) => !squad.includes(tank));
  const foes = enemies.map((enemy) => ({
    worth: standingWorth(at(state.tanks, enemy)),
    reply: Math.max(
      0,
      ...bystanders.map((tank) => replyOf(state, enemy, tank, weights)(at(state.tanks, tank).pose)),
    ),
  }));

  const allowed = weights.retreatWeight > 0 ? farthestAllowed(state) : Infinity;
  const holdsGround = memoize(
    ({ tank, drive, fires }: TankPlan) =>
      fires !== null ||
      gapToEnemy(state, { ...at(state.tanks, tank), ...(drive && { pose: drive.end }) }) <= allowed,
  );
  const mayRun =
    allowed === Infinity || bystanders.some((tank) => holdsGround({ tank, drive: null, fires: null }));

  const valueOf = (plan: readonly Option[]): number => {
    let value =
      mayRun || plan.some((tankPlan) => holdsGround(tankPlan))
        ? 0
        : -weights.retreatWeight * retreatPenalty(state);
    for (const { merit } of plan) value += merit;
    foes.forEach((foe, enemy) => {
      let [left, survival, { reply }] = [1, 1, foe];
      for (const option of plan) {
        reply = Math.max(reply, at(option.replies, enemy));
        if (option.enemy !== enemy) continue;
        value += at(priorities, enemy) * option.volley.worth * (1 - OVERKILL * (1 - left));
        left *= Math.max(0, 1 - option.volley.worth / foe.worth);
        survival *= 1 - option.volley.kill;
      }
      // Count only each enemy's best reply, since it gets one turn, and only if it survives.
      value -= caution * reply * survival;
    });
    return value;
  };
  /** Improves a plan one tank at a time: each takes its best option, given the options of the others. */
  const improved = (start: readonly Option[]): readonly Option[] =>
    range(squad.length > 1 ? PASSES * squad.length : 1).reduce((plan, step) => {
      const member = step % squad.length;
      return plan.with(
        member,
        maxBy(at(options, member), (option) => valueOf(plan.with(member, option))),
      );
    }, start);
  // Changing one tank at a time finds only a local optimum, so start from both a bold plan and a cautious one.
  const starts = (squad.length > 1 ? [0, 2] : [0]).map((fear) =>
    options.map((each) =>
      maxBy(
        each,
        ({ volley: { worth }, merit, replies }) =>
          merit + (fear > 0 ? -fear * Math.max(...replies) + worth : worth),
      ),
    ),
  );
  return [...maxBy(starts.map(improved), valueOf)];
}

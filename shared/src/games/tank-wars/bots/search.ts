// Plays each promising order through the rules with sampled dice, and lets every enemy make its best reply.

import { mean, range, sum } from 'es-toolkit';
import { sampleDice } from '../../../analysis/search';
import { at, maxBy } from '../../../basics/lists';
import { seededDice, type Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import { areEnemies } from '../../../engine/sides';
import { advance, type Point } from '../../../geometry';
import { hasAttacked, reachFault, weaponOf } from '../rules/actions';
import { apply } from '../rules/apply';
import { resolveAttack } from '../rules/combat';
import { curvesToPoint } from '../rules/curves';
import { canWound, gunAttacks } from '../rules/design';
import { PathChecker } from '../rules/path-checker';
import type { Intent, State, Tank } from '../rules/state';
import { enemiesOf, gapOf, livingTanks, withTank } from '../rules/tanks';
import { surveyPlaces } from './places';
import { fire, nextOrder } from './tactics';
import { attackWorth, bestAttack, firepower, pulseWorth, standingWorth, threatOf } from './worth';

/** At full effort: places looked at for each tank, and throws of the dice for each attack. */
const PLACES = 40;
const SAMPLES = 24;
const REPLY_WORTH = 0.8;
const NEXT_TURN_WORTH = 0.4;
const FRIENDS_WORTH = 0.8;
const EAGERNESS = 0.5;

interface Plan {
  readonly first: Intent | null;
  readonly outcomes: readonly State[];
  readonly remoteness: number;
}

/** For each enemy, a spread of the places that it can drive to. */
type Reach = ReadonlyMap<number, readonly Point[]>;

function reachOfEnemies(state: State): Reach {
  return new Map(
    enemiesOf(state, state.active).map((enemy) => {
      const { pose, design } = at(state.tanks, enemy);
      const checker = new PathChecker(state, enemy);
      const spots = range(12).flatMap((step) =>
        [0.5, 0.95].map((share) => advance(pose, pose.heading + step * 30, design.move * share)),
      );
      const isOpen = (spot: Point): boolean =>
        curvesToPoint(pose, spot, checker.turnRadius).some((path) => checker.follow(path).ok);
      return [enemy, [pose, ...spots.filter(isOpen)]];
    }),
  );
}

function bestReply(state: State, enemy: number, spots: readonly Point[], targets: readonly number[]): number {
  const tank = at(state.tanks, enemy);
  if (tank.status !== 'alive' || tank.disabled || !canWound(tank.design)) return 0;
  const { move, range: gunRange } = tank.design;
  const canHit = (victim: Tank): boolean =>
    weaponOf(tank, {}) === 'close'
      ? gapOf(tank, victim) <= move
      : gapOf(tank, victim) <= move + gunRange &&
        spots.some((spot) => !reachFault(state, { ...tank, pose: { ...spot, heading: 0 } }, victim, 'gun'));
  const harms = targets
    .filter((target) => canHit(at(state.tanks, target)))
    .map((target) => attackWorth(state, { type: 'attack', tank: enemy, target, rocket: tank.rockets > 0 }));
  return Math.max(0, ...harms) * Math.max(1, gunAttacks(tank.design));
}

/** A side that does not lead must come forward as the rounds run out. */
function caution(state: State): number {
  const { scores, round, options, active } = state;
  const leads = scores.every(
    (score, other) => !areEnemies(state, active, other) || score < at(scores, active),
  );
  return REPLY_WORTH * (leads ? 1 : 1 - (round / options.rounds) ** 2);
}

/** In cp: what is left on the table, less the enemies' reply, plus what this side can do next. */
function rate(state: State, mover: number, reach: Reach): number {
  const own = livingTanks(state, state.active);
  const worthOf = (tanks: readonly number[]): number =>
    sum(tanks.map((tank) => standingWorth(at(state.tanks, tank))));
  const replies = [...reach].map(([enemy, spots]) => bestReply(state, enemy, spots, own));
  const threats = own.map(
    (tank) =>
      threatOf(state, tank) *
      (at(state.tanks, tank).moved || tank === mover ? NEXT_TURN_WORTH : FRIENDS_WORTH),
  );
  return (
    worthOf(own) -
    worthOf([...reach.keys()]) -
    caution(state) * sum(replies) +
    sum(threats) +
    pulseWorth(state, mover)
  );
}

/** The position after the tank has made all its attacks from where it stands. */
function fireAll(state: State, tank: number, dice: Dice): State {
  const draft = new Draft(state, apply);
  for (let best = bestAttack(state, tank); best && best.worth > 0; best = bestAttack(draft.state, tank))
    resolveAttack(draft, best.attack, dice);
  return draft.state;
}

function planFor(state: State, tank: number, dice: Dice, effort: number): Intent | null {
  const label = String(dice.uniform());
  const count = 6 * Math.ceil((SAMPLES * Math.sqrt(effort)) / 6);
  const sampleFire = (from: State): State[] => {
    const luck = seededDice(label);
    return firepower(from, tank) > 0
      ? range(count).map((index) => fireAll(from, tank, sampleDice(luck, index)))
      : [from];
  };
  const [here, ...elsewhere] = surveyPlaces(state, tank, 0.3);
  const places = elsewhere
    .sort((a, b) => b.firepower + b.position - a.firepower - a.position)
    .slice(0, Math.ceil(PLACES * Math.sqrt(effort)));
  const shot = fire(state, tank);
  const fired = sampleFire(state);
  const plans: Plan[] = [{ first: shot, outcomes: fired, remoteness: here?.remoteness ?? 0 }];
  for (const { route, remoteness } of places) {
    if (!route) continue;
    const moved = (from: State): State =>
      withTank(from, tank, { pose: route.end, moved: true, spent: hasAttacked(at(from.tanks, tank)) });
    plans.push({
      first: { type: 'move', tank, path: route.path },
      outcomes: sampleFire(moved(state)),
      remoteness,
    });
    if (shot?.type === 'attack') plans.push({ first: shot, outcomes: fired.map(moved), remoteness });
  }
  const reach = reachOfEnemies(state);
  return maxBy(
    plans,
    ({ outcomes, remoteness }) =>
      mean(outcomes.map((after) => rate(after, tank, reach))) - remoteness * EAGERNESS,
  ).first;
}

export function searchOrder(state: State, dice: Dice, effort = 1): Intent {
  // The budget is for the turn, so a large army gives each tank less.
  const share = effort * Math.min(1, (8 / livingTanks(state).length) ** 3);
  return nextOrder(state, (tank) => planFor(state, tank, dice, share));
}

// Rates the points that a bot's tank can drive to, by the attacks that it could make and receive there.
import { sortBy, sumBy } from 'es-toolkit';
import { at, minBy } from '../../../basics/lists';
import { areEnemies } from '../../../engine/seats';
import { advance, bearing, distance, TOLERANCE, type Point } from '../../../geometry/point';
import { crosses } from '../../../geometry/shape';
import { TABLE_CENTRE } from '../maps/table';
import { CLOSE_REACH, hasAttacked, isCeasefire } from '../rules/actions';
import { BLAST_RADIUS, fieldRadius } from '../rules/blows';
import { baseRadius, canWound, gunCount, has } from '../rules/design';
import { isOnObjective, objectivesOf, pointsPerObjective } from '../rules/objectives';
import { PathChecker } from '../rules/path-checker';
import type { State, Tank } from '../rules/state';
import { livingTanks, withTank } from '../rules/tanks';
import { driveTo, reachOf, spreadOfDrives, type Drive } from './drives';
import { travelTo } from './travel';
import { priorityOf, pulseWorth, volleyOf, type Volley } from './worth';

const SHELTER_WORTH = 1.5;
const WORTHWHILE = 0.4;
/** Inches added to an enemy's reach, because its moves are only sampled and it may get a little closer. */
const REACH_MARGIN = 0.3;
/** The fraction of an enemy's attack that still counts against a tank in cover, since the enemy may find a clear shot. */
const COVER_RISK = 0.18;
/** The penalty for each inch from the table's centre, since a tank at the edge can be cornered. */
const CORNER_RISK = 0.03;
/** The number of rounds for which a bot expects to hold an objective. */
const CLAIM_TURNS = 2;
/** A bot drives to an objective instead of an enemy unless the enemy is this many inches closer. */
const OBJECTIVE_PULL = 6;
const RIM_BEARINGS = [0, 30, -30, 70, -70];

export interface RiskWeights {
  /** The weight given to the enemy's attacks next turn. */
  readonly caution: number;
  /** How many turns of a tank's future attacks count towards its value as a target. */
  readonly focus: number;
}

export interface Candidate {
  /** The move to this point, or null for not moving. */
  readonly drive: Drive | null;
  /** For each enemy, the result of attacking it from this point. Null if it is out of range or sight. */
  readonly volleys: readonly (Volley | null)[];
  /** For each enemy, the value of its attacks next turn on the tank at this point. */
  readonly replies: readonly number[];
  /** The value of the best attack that the tank could make from here next turn, after moving again. */
  readonly nextAttack: number;
  /** The inches still to drive to reach the tank's goal: an enemy, an objective or a tank to escort. */
  readonly distanceToGoal: number;
  /** The value at this point of the tank's EMP, shield and held objectives, minus a penalty for being near an edge. */
  readonly bonus: number;
}

/** The range of the tank's longest weapon, measured between the edges of the bases. */
function weaponReach({ design }: Tank): number {
  if (gunCount(design) > 0) return design.range;
  return has(design, 'close-combat-weapon') ? CLOSE_REACH : fieldRadius({ design }) - baseRadius(design);
}

const touching = (a: Tank, b: Tank): number => baseRadius(a.design) + baseRadius(b.design);

function hasSight(state: State, { design }: Tank, from: Point, to: Point): boolean {
  return (
    has(design, 'artillery-cannon') ||
    state.options.map.obstacles.every((outline) => !crosses([from, to], outline))
  );
}

/** Returns a function giving the value of an enemy's attacks next turn on `target`, if that stood at a given point. */
export function replyOf(
  state: State,
  enemy: number,
  target: number,
  { caution, focus }: RiskWeights,
): (point: Point) => number {
  const [attacker, victim] = [at(state.tanks, enemy), at(state.tanks, target)];
  if (caution === 0 || attacker.disabled || !canWound(attacker.design)) return () => 0;
  const priority = priorityOf(state, target, focus);
  const [far, near] = [
    priority * volleyOf(state, enemy, target, false).worth,
    priority * volleyOf(state, enemy, target, true).worth,
  ];
  const [contact, { move }] = [touching(attacker, victim), attacker.design];
  const reach = contact + weaponReach(attacker) + REACH_MARGIN;
  return (point) => {
    const gap = distance(attacker.pose, point);
    if (gap > move + reach) return 0;
    if (gunCount(attacker.design) === 0) return near;
    const canAim = (spot: Point): boolean =>
      distance(spot, point) <= reach && hasSight(state, attacker, spot, point);
    if (!reachOf(state, enemy).some(canAim)) return COVER_RISK * far;
    return gap <= move + contact + CLOSE_REACH ? near : far;
  };
}

/** For each objective, the points that this tank would win for its side, or deny the enemy, by standing on it. */
function claimsOf(state: State, index: number): number[] {
  const { seat } = at(state.tanks, index);
  const others = livingTanks(state).flatMap((other) => (other === index ? [] : [at(state.tanks, other)]));
  const turnsLeft = Math.min(CLAIM_TURNS, state.options.rounds - state.round);
  return objectivesOf(state.options).map((place) => {
    const lead = sumBy(
      others.filter((tank) => isOnObjective(tank, place)),
      (tank) => (areEnemies(state, seat, tank.seat) ? -1 : 1),
    );
    return lead === 0 || lead === -1 ? turnsLeft * pointsPerObjective(state.options) : 0;
  });
}

/** Rates the tank's current point (first in the result) and a sample of the points that it can drive to. */
export function rateCandidates(
  state: State,
  index: number,
  enemies: readonly number[],
  weights: RiskWeights,
): Candidate[] {
  const tank = at(state.tanks, index);
  const { design } = tank;
  const mayFire = !isCeasefire(state) && !hasAttacked(tank);
  const foes = enemies.map((enemy) => ({
    tank: at(state.tanks, enemy),
    far: volleyOf(state, index, enemy, false),
    near: volleyOf(state, index, enemy, true),
    reply: replyOf(state, enemy, index, weights),
  }));
  const friends = livingTanks(state)
    .filter((other) => other !== index && !areEnemies(state, tank.seat, at(state.tanks, other).seat))
    .map((other) => at(state.tanks, other));
  const isEscort = has(design, 'shield-generator') && !canWound(design) && friends.length > 0;
  const woundable = foes.filter(({ near }) => near.worth > WORTHWHILE);
  const prey = (woundable.length > 0 ? woundable : foes).map((foe) => foe.tank);
  const claims = claimsOf(state, index);
  const openObjectives = objectivesOf(state.options).filter((_, place) => at(claims, place) > 0);

  const nearest = sortBy(isEscort ? friends : prey, [({ pose }) => distance(pose, tank.pose)]).slice(0, 3);
  const stopAt = isEscort || has(design, 'close-combat-weapon') ? 0 : weaponReach(tank) / 2;
  const goals = [
    ...nearest.map(({ pose }) => ({ point: pose, stopAt })),
    ...openObjectives.map(({ centre, radius }) => ({ point: centre, stopAt: radius + OBJECTIVE_PULL })),
  ];
  const ways = goals.map((goal) => ({
    ...goal,
    travel: travelTo(state.options.map, baseRadius(design), goal.point),
  }));
  const way = minBy(ways, ({ travel, stopAt: gap }) => travel(tank.pose) - gap);

  const [reach, marked] = [weaponReach(tank), objectivesOf(state.options)];
  // A tank will not fire a shell whose blast would catch it, so it must not plan such a shot.
  const leastGap = has(design, 'explosive-shell') ? BLAST_RADIUS + TOLERANCE : -Infinity;
  const [hasShield, hasEmp] = [has(design, 'shield-generator'), has(design, 'emp')];
  const rate = (drive: Drive | null): Candidate => {
    const pose = drive?.end ?? tank.pose;
    let nextAttack = 0;
    const volleys = foes.map((foe) => {
      const gap = distance(pose, foe.tank.pose) - touching(tank, foe.tank);
      if (gap <= design.move + reach) nextAttack = Math.max(nextAttack, foe.near.worth);
      const isOpen =
        mayFire && gap > leastGap && gap <= reach - 0.005 && hasSight(state, tank, pose, foe.tank.pose);
      return isOpen ? (gap <= CLOSE_REACH ? foe.near : foe.far) : null;
    });
    const sheltered = hasShield
      ? friends.filter((friend) => distance(friend.pose, pose) < fieldRadius(tank))
      : [];
    return {
      drive,
      volleys,
      nextAttack,
      // Ignore the risk to a shield tank that is covering allies, or it would run away from them.
      replies: foes.map(({ reply }) => (isEscort && sheltered.length > 0 ? 0 : reply(pose))),
      distanceToGoal: Math.max(0, way.travel(pose) - Math.min(way.stopAt, stopAt)),
      bonus:
        (hasEmp ? pulseWorth(withTank(state, index, { pose }), index) : 0) -
        CORNER_RISK * distance(pose, TABLE_CENTRE) +
        sheltered.length * SHELTER_WORTH +
        sumBy(marked, (place, number) => (isOnObjective({ design, pose }, place) ? at(claims, number) : 0)),
    };
  };

  const gaps = [
    reach - 0.05,
    ...(has(design, 'close-combat-weapon') && gunCount(design) > 0 ? [CLOSE_REACH / 2] : []),
  ];
  const firingSpots = prey.flatMap((enemy) =>
    gaps.flatMap((gap) =>
      RIM_BEARINGS.map((side) =>
        advance(enemy.pose, bearing(enemy.pose, tank.pose) + side, gap + touching(tank, enemy)),
      ),
    ),
  );
  const checker = new PathChecker(state, index);
  const aimed = firingSpots
    .filter((spot) => distance(spot, tank.pose) <= design.move)
    .flatMap((spot) => driveTo(checker, spot));
  return [null, ...aimed, ...spreadOfDrives(checker)].map(rate);
}

// What each place that a tank can drive to offers, and what it risks.
import { TABLE_CENTRE } from '../maps/table';
import { sortBy, sumBy } from 'es-toolkit';
import { at, minBy } from '../../../basics/lists';
import { areEnemies } from '../../../engine/sides';
import { advance, bearing, distance, meetingShare, polygonOf, type Point } from '../../../geometry';
import { CLOSE_REACH, hasAttacked, isCeasefire } from '../rules/actions';
import { fieldRadius } from '../rules/blows';
import { baseRadius, canWound, gunCount, has } from '../rules/design';
import { isOnPlace, placesOf, pointsPerPlace } from '../rules/ground';
import { PathChecker } from '../rules/path-checker';
import type { State, Tank } from '../rules/state';
import { livingTanks, withTank } from '../rules/tanks';
import { driveTo, reachOf, spreadOfDrives, type Drive } from './drives';
import { travelTo } from './travel';
import { priorityOf, pulseWorth, volleyOf, type Volley } from './worth';

const SHELTER_WORTH = 1.5;
const WORTHWHILE = 0.4;
/** The spread of an enemy's moves has gaps, in which it can get a little nearer. */
const REACH_MARGIN = 0.3;
/** The share of an enemy's attack that still counts in cover, which may not last. */
const COVER_RISK = 0.18;
/** For each inch from the middle of the table, since a tank at the edge can be cornered. */
const CORNER_RISK = 0.03;
/** The rounds for which it counts on keeping a marked place. */
const CLAIM_TURNS = 2;
/** A marked place is driven to before an enemy that is this much nearer. */
const PLACE_PULL = 6;
const RIM_BEARINGS = [0, 30, -30, 70, -70];

export interface Outlook {
  /** What the enemy's next attacks count for. */
  readonly caution: number;
  /** For how many turns it counts the harm that a tank would have gone on to do. */
  readonly focus: number;
}

export interface Place {
  /** Null for staying put. */
  readonly drive: Drive | null;
  /** For each enemy, what the tank's attacks from there would do to it. Null where none reaches. */
  readonly volleys: readonly (Volley | null)[];
  /** For each enemy, the worth of its attacks on the tank there next turn. */
  readonly replies: readonly number[];
  /** The worth of the best attack that it could drive to next turn. */
  readonly promise: number;
  /** Inches to drive before it can do its work. */
  readonly remoteness: number;
  /** The worth of its EMP, its shield, the ground that it holds and its room to move. */
  readonly bonus: number;
}

/** The gap, base to base, within which its longest weapon works. */
function weaponReach({ design }: Tank): number {
  if (gunCount(design) > 0) return design.range;
  return has(design, 'close-combat-weapon') ? CLOSE_REACH : fieldRadius({ design }) - baseRadius(design);
}

const touching = (a: Tank, b: Tank): number => baseRadius(a.design) + baseRadius(b.design);

function hasSight(state: State, { design }: Tank, from: Point, to: Point): boolean {
  return (
    has(design, 'artillery-cannon') ||
    state.options.map.obstacles.every((outline) => meetingShare(polygonOf(outline), [from, to]) === null)
  );
}

/** For any point, the worth of an enemy's next turn against a tank there. */
export function replyOf(
  state: State,
  enemy: number,
  target: number,
  { caution, focus }: Outlook,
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

/** For each marked place, what this tank would add to its side's score by standing there, or take from the enemy's. */
function claimsOf(state: State, index: number): number[] {
  const { seat } = at(state.tanks, index);
  const others = livingTanks(state).flatMap((other) => (other === index ? [] : [at(state.tanks, other)]));
  const turnsLeft = Math.min(CLAIM_TURNS, state.options.rounds - state.round);
  return placesOf(state.options).map((place) => {
    const lead = sumBy(
      others.filter((tank) => isOnPlace(tank, place)),
      (tank) => (areEnemies(state, seat, tank.seat) ? -1 : 1),
    );
    return lead === 0 || lead === -1 ? turnsLeft * pointsPerPlace(state.options) : 0;
  });
}

/** Where the tank stands, and then a spread of places that it can drive to. */
export function surveyPlaces(
  state: State,
  index: number,
  enemies: readonly number[],
  outlook: Outlook,
): Place[] {
  const tank = at(state.tanks, index);
  const { design } = tank;
  const mayFire = !isCeasefire(state) && !hasAttacked(tank);
  const foes = enemies.map((enemy) => ({
    tank: at(state.tanks, enemy),
    far: volleyOf(state, index, enemy, false),
    near: volleyOf(state, index, enemy, true),
    reply: replyOf(state, enemy, index, outlook),
  }));
  const friends = livingTanks(state)
    .filter((other) => other !== index && !areEnemies(state, tank.seat, at(state.tanks, other).seat))
    .map((other) => at(state.tanks, other));
  const isEscort = has(design, 'shield-generator') && !canWound(design) && friends.length > 0;
  const woundable = foes.filter(({ near }) => near.worth > WORTHWHILE);
  const prey = (woundable.length > 0 ? woundable : foes).map((foe) => foe.tank);
  const claims = claimsOf(state, index);
  const openPlaces = placesOf(state.options).filter((_, place) => at(claims, place) > 0);

  const nearest = sortBy(isEscort ? friends : prey, [({ pose }) => distance(pose, tank.pose)]).slice(0, 3);
  const stopAt = isEscort ? 0 : has(design, 'close-combat-weapon') ? 0 : weaponReach(tank) / 2;
  const goals = [
    ...nearest.map(({ pose }) => ({ point: pose, stopAt })),
    ...openPlaces.map(({ centre, radius }) => ({ point: centre, stopAt: radius + PLACE_PULL })),
  ];
  const ways = goals.map((goal) => ({
    ...goal,
    travel: travelTo(state.options.map, baseRadius(design), goal.point),
  }));
  const way = minBy(ways, ({ travel, stopAt: gap }) => travel(tank.pose) - gap);

  const [reach, marked] = [weaponReach(tank), placesOf(state.options)];
  const [hasShield, hasEmp] = [has(design, 'shield-generator'), has(design, 'emp')];
  const rate = (drive: Drive | null): Place => {
    const pose = drive?.end ?? tank.pose;
    let promise = 0;
    const volleys = foes.map((foe) => {
      const gap = distance(pose, foe.tank.pose) - touching(tank, foe.tank);
      if (gap <= design.move + reach) promise = Math.max(promise, foe.near.worth);
      const isOpen = mayFire && gap <= reach - 0.005 && hasSight(state, tank, pose, foe.tank.pose);
      return isOpen ? (gap <= CLOSE_REACH ? foe.near : foe.far) : null;
    });
    const sheltered = hasShield
      ? friends.filter((friend) => distance(friend.pose, pose) < fieldRadius(tank))
      : [];
    return {
      drive,
      volleys,
      promise,
      // An escort is of no use out of harm's way.
      replies: foes.map(({ reply }) => (isEscort && sheltered.length > 0 ? 0 : reply(pose))),
      remoteness: Math.max(0, way.travel(pose) - Math.min(way.stopAt, stopAt)),
      bonus:
        (hasEmp ? pulseWorth(withTank(state, index, { pose }), index) : 0) +
        -CORNER_RISK * distance(pose, TABLE_CENTRE) +
        sheltered.length * SHELTER_WORTH +
        sumBy(marked, (place, number) => (isOnPlace({ design, pose }, place) ? at(claims, number) : 0)),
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

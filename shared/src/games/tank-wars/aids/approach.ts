// Finds the best point from which one tank can attack another this turn.
import { range, sumBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { advance, bearing, distance, type Point } from '../../../geometry/point';
import { attackRefusal, attacksLeft, hasAttacked, moveRefusal, reachOf } from '../rules/actions';
import { blowsOf, diceAgainst } from '../rules/blows';
import { baseRadius } from '../rules/design';
import { Navigator, type Route } from '../rules/navigator';
import { PathChecker } from '../rules/path-checker';
import type { Attack, State, Tank, Weapon } from '../rules/state';
import { gapOf, withTank } from '../rules/tanks';

const WEAPONS = ['close', 'gun'] as const;
/** Inches kept inside a weapon's range, so that the point is still in range after rounding. */
const MARGIN = 0.02;
const RING_STEPS = 48;
const GRID_STEPS = 6;

export interface Approach {
  /** Null if the tank attacks without moving. */
  readonly route: Route | null;
  readonly state: State;
  /** One attack for each weapon that is in range. */
  readonly attacks: readonly Attack[];
}

export function weaponsLeft(tank: Tank): Weapon[] {
  return WEAPONS.filter((weapon) => attacksLeft(tank, weapon) > 0);
}

/** Candidate firing points, nearest first: a ring at each weapon's range, and a grid to find ways around cover. */
function pointsToTry(tank: Tank, target: Tank): Point[] {
  const { pose, design } = tank;
  const back = bearing(target.pose, pose);
  const touching = baseRadius(design) + baseRadius(target.design);
  const rims = weaponsLeft(tank).flatMap((weapon) =>
    range(RING_STEPS).map((step) =>
      advance(target.pose, back + (360 * step) / RING_STEPS, touching + reachOf(tank, weapon) - MARGIN),
    ),
  );
  const offsets = range(-GRID_STEPS, GRID_STEPS + 1).map((step) => (step * design.move) / GRID_STEPS);
  const grid = offsets.flatMap((x) => offsets.map((y) => ({ x: pose.x + x, y: pose.y + y })));
  return [...rims, ...grid]
    .filter((point) => distance(point, pose) <= design.move)
    .sort((a, b) => distance(a, pose) - distance(b, pose));
}

/** Plans how one of the active seat's tanks can move to attack each enemy. */
export class Approaches {
  private readonly tank: Tank;
  private readonly navigator: Navigator | null;

  constructor(
    private readonly state: State,
    private readonly index: number,
  ) {
    this.tank = at(state.tanks, index);
    const mayMove = !moveRefusal(state, index) && !hasAttacked(this.tank);
    this.navigator = mayMove ? new Navigator(new PathChecker(state, index)) : null;
  }

  /** The approach with the most weapons in range and the fewest shields in the way, then the shortest move. Null if none. */
  to(target: number): Approach | null {
    const { state, tank, navigator } = this;
    const victim = at(state.tanks, target);
    const gap = gapOf(tank, victim) - (navigator ? tank.design.move : 0);
    const weapons = weaponsLeft(tank).filter((weapon) => gap <= reachOf(tank, weapon) + MARGIN);
    let best = this.from(tank.pose, target, null);
    for (const point of navigator && weapons.length > 0 ? pointsToTry(tank, victim) : []) {
      if (strengthOf(best) === weapons.length) break;
      if (strengthOf(this.from(point, target, null)) <= strengthOf(best)) continue;
      const route = navigator?.routeTo(point);
      const found = route && this.from(route.end, target, route);
      if (found && strengthOf(found) > strengthOf(best)) best = found;
    }
    return best.attacks.length > 0 ? best : null;
  }

  private from(point: Point, target: number, route: Route | null): Approach {
    const state = withTank(this.state, this.index, { pose: { ...this.tank.pose, ...point } });
    const attacks = weaponsLeft(this.tank)
      .map((weapon): Attack => ({ type: 'attack', tank: this.index, target, weapon }))
      .filter((attack) => !attackRefusal(state, attack));
    return { route, state, attacks };
  }
}

/** Scores an approach: 1 for each weapon in range, or less if a shield weakens that weapon. */
function strengthOf({ state, attacks }: Approach): number {
  return sumBy(attacks, (attack) => {
    const blow = at(blowsOf(state, attack), 0);
    return at(state.tanks, blow.victim).design.armor / diceAgainst(state, blow);
  });
}

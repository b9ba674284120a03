import { clamp, memoize, range } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import { advance, bearing, distance, toDegrees, type Point } from '../../../geometry/point';
import { crosses, type Body } from '../../../geometry/shape';
import { bearingError, LENGTH_ERROR, PENCILS, SHARE_BEFORE_BOUNCE } from '../rules/pencil';
import { LINE_WIDTH } from '../rules/shooting';
import { bodyAt, enemyTanks, livingTanks } from '../rules/sides';
import type { Options, Pencil, State } from '../rules/state';

export interface Aim {
  readonly power: number;
  /** The approximate chance of a kill. */
  readonly chance: number;
}

const POWERS = range(20).map((step) => (step + 1) / 20);

/** The normal distribution's CDF, by the logistic approximation. */
function chanceBelow(deviations: number): number {
  return 1 / (1 + Math.exp(-1.702 * deviations));
}

function killChance(pencil: Pencil, power: number, length: number, radius: number): number {
  const { reach, bounce } = PENCILS[pencil];
  const needed = (length - radius / 2) / (reach * power);
  const staysOnLine =
    2 * chanceBelow(toDegrees(Math.atan2(radius, length)) / bearingError(pencil, power)) - 1;
  const fallsShortIfBounced = clamp(
    (needed - SHARE_BEFORE_BOUNCE.least) / (SHARE_BEFORE_BOUNCE.most - SHARE_BEFORE_BOUNCE.least),
    0,
    1,
  );
  return (
    staysOnLine * chanceBelow((1 - needed) / LENGTH_ERROR) * (1 - bounce * power ** 2 * fallsShortIfBounced)
  );
}

const aimInTheOpen = memoize(
  ([pencil, length, radius]: readonly [Pencil, number, number]): Aim =>
    maxBy(
      POWERS.map((power) => ({ power, chance: killChance(pencil, power, length, radius) })),
      ({ chance }) => chance,
    ),
  { getCacheKey: ([pencil, length, radius]) => `${pencil} ${length} ${radius}` },
);

/** The flick power most likely to kill when aiming at the target's centre, with that chance. */
export function aimAt({ map, shotsCrossMountains }: Options, pencil: Pencil, from: Point, target: Body): Aim {
  const length = distance(from, target.centre);
  const aim = aimInTheOpen([pencil, Math.round(length), Math.round(target.radius + 0.4) - LINE_WIDTH]);
  if (shotsCrossMountains || aim.chance < 0.005) return aim;
  const edge = advance(from, bearing(from, target.centre), length - target.radius / 2);
  return map.mountains.some((outline) => crosses([from, edge], outline)) ? { ...aim, chance: 0 } : aim;
}

/** Each enemy tank's chance of killing a tank of the active seat that stands at this point. */
export function chancesAgainst(state: State, point: Point): number[] {
  const body = bodyAt(state.options, state.active, point);
  return enemyTanks(state, state.active).map((tank) => {
    const { seat, at: from } = at(state.tanks, tank);
    return aimAt(state.options, at(state.pencils, seat), from, body).chance;
  });
}

/** The smallest chance of being killed that is worth warning the player about. */
const NOTABLE = 0.1;

/** The active seat's tank that the enemy is most likely to kill next turn, or null if none is at notable risk. */
export function mostExposed(state: State): number | null {
  const riskOf = (tank: number): number => Math.max(...chancesAgainst(state, at(state.tanks, tank).at));
  const exposed = livingTanks(state, state.active).filter((tank) => riskOf(tank) >= NOTABLE);
  return exposed.length > 0 ? maxBy(exposed, riskOf) : null;
}

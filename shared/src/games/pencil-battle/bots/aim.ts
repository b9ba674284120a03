import { clamp, range } from 'es-toolkit';
import { maxBy } from '../../../basics/lists';
import {
  advance,
  bearing,
  distance,
  meetingShare,
  polygonOf,
  toDegrees,
  type Body,
  type Point,
} from '../../../geometry';
import { bearingError, SHARE_BEFORE_BOUNCE, LENGTH_ERROR, PENCILS } from '../rules/pencil';
import { LINE_WIDTH } from '../rules/shooting';
import type { Options, Pencil } from '../rules/state';

export interface Aim {
  readonly power: number;
  /** The approximate chance of a kill. */
  readonly chance: number;
}

const POWERS = range(20).map((step) => (step + 1) / 20);
const aims = new Map<string, Aim>();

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

function aimInTheOpen(pencil: Pencil, length: number, radius: number): Aim {
  const key = `${pencil} ${length} ${radius}`;
  const aim =
    aims.get(key) ??
    maxBy(
      POWERS.map((power) => ({ power, chance: killChance(pencil, power, length, radius) })),
      ({ chance }) => chance,
    );
  aims.set(key, aim);
  return aim;
}

/** The flick power most likely to kill when aiming at the target's centre, with that chance. */
export function aimAt({ map, shotsCrossMountains }: Options, pencil: Pencil, from: Point, target: Body): Aim {
  const length = distance(from, target.centre);
  const aim = aimInTheOpen(pencil, Math.round(length), Math.round(target.radius + 0.4) - LINE_WIDTH);
  if (shotsCrossMountains || aim.chance < 0.005) return aim;
  const edge = advance(from, bearing(from, target.centre), length - target.radius / 2);
  return map.mountains.some((outline) => meetingShare(polygonOf(outline), [from, edge]) !== null)
    ? { ...aim, chance: 0 }
    : aim;
}

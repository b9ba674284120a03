import { baseRadius, type Design, type TankClass } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import type { Disc } from '../../board/stage';
import { lengthOfModel } from './art/tank';

/** The minimum drawn length of each class, so that classes can be told apart when zoomed out. */
const LEAST_PIXELS: Readonly<Record<TankClass, number>> = {
  light: 24,
  medium: 29,
  heavy: 34,
  'super-heavy': 42,
};

/** The length at which a tank is drawn, in inches. `scale` is in CSS pixels per inch. */
export function lengthDrawn(design: Design, scale: number): number {
  return Math.max(lengthOfModel(design), LEAST_PIXELS[design.class] / scale);
}

/** The area that a tank's sprite covers, which may be larger than its base. */
export function footprintOf({ design, pose }: Pick<Tank, 'design' | 'pose'>, scale: number): Disc {
  return { x: pose.x, y: pose.y, radius: Math.max(baseRadius(design), 0.6 * lengthDrawn(design, scale)) };
}

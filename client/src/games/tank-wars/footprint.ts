import { baseRadius, type Design, type Tank, type TankClass } from '@tabletop-tanks/shared/games/tank-wars';
import type { Disc } from '../../board/stage';
import { lengthOfModel } from './art/tank';

/** From far away a model is drawn larger than its base, so that its class can be told. */
const LEAST_PIXELS: Readonly<Record<TankClass, number>> = {
  light: 24,
  medium: 29,
  heavy: 34,
  'super-heavy': 42,
};

/** In inches. `scale` is the CSS pixels to an inch. */
export function lengthDrawn(design: Design, scale: number): number {
  return Math.max(lengthOfModel(design), LEAST_PIXELS[design.class] / scale);
}

/** The ground that the model covers on screen. */
export function footprintOf({ design, pose }: Pick<Tank, 'design' | 'pose'>, scale: number): Disc {
  return { x: pose.x, y: pose.y, radius: Math.max(baseRadius(design), 0.6 * lengthDrawn(design, scale)) };
}

import { baseRadius, type Design, type TankClass } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import type { Disc, Stage } from '../../board/stage';
import { BASE_SHARE } from './art/base';
import { lengthOfModel } from './art/tank';

/** The minimum drawn length of each class, so that classes can be told apart when zoomed out. */
const LEAST_PIXELS: Readonly<Record<TankClass, number>> = {
  light: 33,
  medium: 41,
  heavy: 48,
  'super-heavy': 55,
};

/** The text size of a label on a phone. A screen with larger text is seen from further away. */
const USUAL_TEXT_PIXELS = 13;
/** Tanks grow faster than that text, since nobody judges a gap from across the room. */
const GROWTH = 1.3;

/** On a board shorter than this, tanks of the usual size would pile up. */
const USUAL_BOARD_PIXELS = 600;

/** How close the camera goes to the tanks, in inches. A big screen needs no room to drag a tank. */
export function framingOf({ leastText }: Stage): { margin: number; closest: number } {
  return leastText.value > 2 * USUAL_TEXT_PIXELS
    ? { margin: 3.4, closest: 28 }
    : { margin: 5.5, closest: 23 };
}

/** CSS pixels per inch, adjusted so that tanks and guides are larger on a big screen and smaller on a small one. */
export function apparentScale({ projection, leastText, camera }: Stage): number {
  const { scale } = projection.value;
  const { width, height } = camera.size;
  return (
    scale /
    Math.max(
      (leastText.value / USUAL_TEXT_PIXELS) ** GROWTH,
      Math.min(1, Math.max(width, height) / USUAL_BOARD_PIXELS),
    )
  );
}

/** How many times its true size a tank is drawn. `scale` is in CSS pixels per inch. */
export function enlargement(design: Design, scale: number): number {
  return Math.max(1, LEAST_PIXELS[design.class] / scale / lengthOfModel(design));
}

/** The area of a tank's drawn base, which is larger than the base that the rules measure from. */
export function footprintOf({ design, pose }: Pick<Tank, 'design' | 'pose'>, scale: number): Disc {
  const radius = BASE_SHARE * lengthOfModel(design) * enlargement(design, scale);
  return { x: pose.x, y: pose.y, radius: Math.max(baseRadius(design), radius) };
}

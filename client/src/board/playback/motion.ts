import { animationPace } from '../../data/storage/preferences';

/** Ambient motion is slow, so it needs few frames. */
export const AMBIENT_FRAME_MS = 50;
/** Ambient motion stops this long after the last touch, key or move. */
export const IDLE_MS = 30_000;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** False if the system asks for reduced motion, or the player has turned animations off. */
export function motionIsWanted(): boolean {
  return !reducedMotion.matches && animationPace.peek() !== 'off';
}

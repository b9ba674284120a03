import { animationPace } from '../../data/storage/preferences';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** False if the system asks for reduced motion, or the player has turned animations off. */
export function motionIsWanted(): boolean {
  return !reducedMotion.matches && animationPace.peek() !== 'off';
}

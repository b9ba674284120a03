import { wantsBuzz, wantsQuiet } from '../../data/storage/preferences';
import type { Sound } from './recipes';

/** Milliseconds of buzz and of pause, in turn. */
const PATTERNS: Readonly<Partial<Record<Sound | 'turn', number[]>>> = {
  turn: [35, 70, 35],
  hit: [15],
  bounce: [15],
  wound: [45],
  blast: [130, 40, 60],
};

let suppressors = 0;

/** Desktop browsers have `vibrate` too, but nothing to shake. */
export const canBuzz = (): boolean => 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

/** Browsers refuse to buzz or to start sound, with a warning, until the page has been touched. */
export const isUntouched = (): boolean =>
  'userActivation' in navigator && !navigator.userActivation.hasBeenActive;

/** Stops all buzzing until the returned function is called. */
export function suppressBuzz(): () => void {
  suppressors++;
  return () => suppressors--;
}

/** Vibrates the phone, if the occasion has a pattern. */
export function buzz(occasion: Sound | 'turn'): void {
  const pattern = PATTERNS[occasion];
  const isWanted = wantsBuzz.peek() && !wantsQuiet.peek() && suppressors === 0;
  if (pattern && isWanted && canBuzz() && !isUntouched()) navigator.vibrate(pattern);
}

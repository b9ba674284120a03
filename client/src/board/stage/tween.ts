export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);
export const lerp = (from: number, to: number, progress: number): number => from + (to - from) * progress;

/** Interpolates between two angles in radians, the shorter way round. */
export function lerpAngle(from: number, to: number, progress: number): number {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * progress;
}

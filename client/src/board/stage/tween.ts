export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);
export const lerp = (from: number, to: number, progress: number): number => from + (to - from) * progress;

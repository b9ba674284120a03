/** Calls `draw` once a frame with the progress from 0 to 1. The last call is always with 1. */
export type Tween = (milliseconds: number, draw?: (progress: number) => void) => Promise<void>;

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);
export const lerp = (from: number, to: number, progress: number): number => from + (to - from) * progress;

/** Interpolates between two angles in radians, the shorter way round. */
export function lerpAngle(from: number, to: number, progress: number): number {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * progress;
}

/** `speed` is read on every frame. Infinity finishes the tween at once, which is how animations are skipped. */
export function createTween(speed: () => number, afterDraw: () => void): Tween {
  return async (milliseconds, draw) => {
    let progress = 0;
    let last = performance.now();
    while (progress < 1) {
      if (Number.isFinite(speed())) {
        draw?.(progress);
        afterDraw();
        await nextFrame();
      }
      const now = performance.now();
      progress = Number.isFinite(speed()) ? progress + ((now - last) * speed()) / milliseconds : 1;
      last = now;
    }
    draw?.(1);
    afterDraw();
  };
}

/** Waits for an animation frame, or for a timeout, since a hidden tab gets no frames. */
function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, 250);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

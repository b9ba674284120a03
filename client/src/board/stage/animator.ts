import { createTimeline, type Timeline } from 'animejs/timeline';

/** Calls `draw` once a frame with the progress from 0 to 1. The last call is always with 1. */
export type Tween = (milliseconds: number, draw?: (progress: number) => void) => Promise<void>;

/** Moves an animation on by some milliseconds, or to its end if they are Infinity. Returns whether it goes on. */
type Step = (milliseconds: number) => boolean;

/** The one clock of a scene's animations, so that they speed up, freeze and are skipped together. */
export class Animator {
  /** Called when something has moved, and the scene needs drawing. */
  onChange = (): void => undefined;
  /** The real time that animations have run for, in milliseconds. */
  elapsed = 0;
  private readonly running = new Set<(milliseconds: number) => void>();
  private frozenFor = 0;

  /** `speed` is read on every frame. Infinity finishes everything at once, which is how animations are skipped. */
  constructor(private readonly speed: () => number = () => 1) {}

  get isMoving(): boolean {
    return this.running.size > 0;
  }

  get isSkipping(): boolean {
    return !Number.isFinite(this.speed());
  }

  run(step: Step): Promise<void> {
    return new Promise((resolve, reject) => {
      const advance = (milliseconds: number): void => {
        try {
          if (step(milliseconds)) return;
          resolve();
        } catch (error) {
          reject(new Error('An animation failed', { cause: error }));
        }
        this.running.delete(advance);
      };
      this.running.add(advance);
      advance(this.isSkipping ? Infinity : 0);
      this.onChange();
    });
  }

  readonly tween: Tween = (milliseconds, draw) => {
    let elapsed = 0;
    return this.run((passed) => {
      elapsed += passed;
      const progress = elapsed >= milliseconds ? 1 : elapsed / milliseconds;
      draw?.(progress);
      return progress < 1;
    });
  };

  /** Plays an anime.js timeline, for things that overlap or need easing. `build` adds its tweens and calls. */
  play(build: (timeline: Timeline) => unknown): Promise<void> {
    const timeline = createTimeline({
      autoplay: false,
      defaults: { ease: 'outQuad', composition: 'replace' },
    });
    build(timeline);
    const { duration } = timeline;
    // Cancelling lets anime.js forget the targets.
    return this.tween(duration, (progress) => void timeline.seek(progress * duration)).finally(() =>
      timeline.cancel(),
    );
  }

  /** Stops every animation for a moment, as when a shell lands. */
  freeze(milliseconds: number): Promise<void> {
    if (!this.isSkipping) this.frozenFor = Math.max(this.frozenFor, milliseconds);
    return this.tween(1);
  }

  /** Lets real time pass. */
  advance(milliseconds: number): void {
    this.elapsed += milliseconds;
    const passed = this.isSkipping ? Infinity : milliseconds * this.speed();
    const moving = passed - this.frozenFor;
    this.frozenFor = Math.max(0, -moving);
    if (moving > 0) for (const advance of [...this.running]) advance(moving);
  }
}

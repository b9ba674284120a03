import { AMBIENT_FRAME_MS, IDLE_MS, motionIsWanted } from '../playback/motion';
import type { Animator } from './animator';
import { Detail } from './detail';

/** A hidden page gets no animation frames, so a timer stands in for them. */
const HIDDEN_FRAME_MS = 250;
/** A longer gap between frames slows an animation down, so that its start is not lost to one slow frame. */
const LONGEST_STEP_MS = 250;

/** Decides when to draw: after a change, on every frame of an animation, and gently while someone is there. */
export class FrameLoop {
  readonly detail = new Detail();
  /** The time that ambient motion has run for. */
  ambientSeconds = 0;
  /** The animator to advance in real time, if any. */
  animator: Animator | null = null;
  /** Whether the scene has something that moves by itself, such as water. */
  hasAmbience = (): boolean => false;
  private frame: number | null = null;
  private timer = 0;
  private last = 0;
  private wasMoving = false;
  private activeAt = performance.now();

  constructor(private readonly render: () => void) {
    for (const type of ['pointerdown', 'pointermove', 'keydown', 'visibilitychange'])
      document.addEventListener(type, () => this.wake(), { capture: true, passive: true });
  }

  request(): void {
    if (this.frame !== null) return;
    if (!this.wasMoving && !this.isLively) this.last = performance.now();
    clearTimeout(this.timer);
    this.frame = requestAnimationFrame(() => this.draw());
    if (this.animator) this.timer = window.setTimeout(() => this.draw(), HIDDEN_FRAME_MS);
  }

  /** Notes that someone is there, which starts ambient motion again. */
  wake(): void {
    const wasIdle =
      performance.now() - this.activeAt >= IDLE_MS || performance.now() - this.last > HIDDEN_FRAME_MS;
    this.activeAt = performance.now();
    if (wasIdle && this.isLively) this.request();
  }

  private get isLively(): boolean {
    const isWatched = !document.hidden && performance.now() - this.activeAt < IDLE_MS;
    return (
      this.animator !== null && isWatched && this.detail.isFull && motionIsWanted() && this.hasAmbience()
    );
  }

  private draw(): void {
    cancelAnimationFrame(this.frame ?? 0);
    clearTimeout(this.timer);
    const now = performance.now();
    const passed = Math.min(now - this.last, LONGEST_STEP_MS);
    this.last = now;
    if (this.wasMoving && !document.hidden) this.detail.record(passed);
    if (this.isLively) this.ambientSeconds += Math.min(passed, 2 * AMBIENT_FRAME_MS) / 1000;
    // An animation that has just begun starts from this frame.
    this.animator?.advance(this.wasMoving ? passed : Math.min(passed, 16));
    this.frame = null;
    this.wasMoving = this.animator?.isMoving ?? false;
    this.render();
    if (this.wasMoving) {
      this.activeAt = now;
      this.request();
    } else if (this.isLively) {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.request(), AMBIENT_FRAME_MS - 8);
    }
  }
}

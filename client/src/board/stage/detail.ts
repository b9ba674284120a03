import { median } from 'es-toolkit';

const FRAMES_JUDGED = 20;
/** Frames are this slow under 40 a second, and this quick over 55. */
const MILLISECONDS = { slow: 25, quick: 18 };
/** How many quick runs of frames in a row earn back a level. */
const RUNS_TO_RECOVER = 10;
const LEVELS = [1, 0.5, 0.25];

/** Judges from the time between frames how many effects this device can afford. */
export class Detail {
  private level = 0;
  private intervals: number[] = [];
  private quickRuns = 0;

  /** The share of particles to show, from 1 down. */
  get share(): number {
    return LEVELS[this.level] ?? 1;
  }

  get isFull(): boolean {
    return this.level === 0;
  }

  /** Call with the time between two frames of an animation. */
  record(milliseconds: number): void {
    if (this.intervals.push(milliseconds) < FRAMES_JUDGED) return;
    const usual = median(this.intervals.splice(0));
    this.quickRuns = usual < MILLISECONDS.quick ? this.quickRuns + 1 : 0;
    if (usual > MILLISECONDS.slow) this.level = Math.min(LEVELS.length - 1, this.level + 1);
    else if (this.quickRuns >= RUNS_TO_RECOVER)
      [this.level, this.quickRuns] = [Math.max(0, this.level - 1), 0];
  }
}

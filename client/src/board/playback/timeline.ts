import { effect, signal } from '@preact/signals';
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { clamp } from 'es-toolkit';
import type { Cue, History } from '../../data/session/history';
import { Playback } from './playback';

export const RATES = [1, 2, 4, 0.5];
const PAUSE_BETWEEN_MOVES_MS = 600;

/** Tracks which point of a match is on screen: the latest, or an earlier one that the viewer has rewound to. */
export class Timeline {
  readonly playback: Playback;
  /** The `seq` that the viewer has rewound to, or null while following the live match. */
  readonly cursor = signal<number | null>(null);
  readonly isRunning = signal(false);
  /** True while automatically playing the moves that the viewer missed, until they use the controls. */
  readonly isCatchingUp = signal(false);
  private latest: Cue;

  constructor(
    rules: Game,
    readonly history: History,
    first: Cue,
  ) {
    this.playback = new Playback(rules, first);
    this.latest = first;
  }

  follow(latest: Cue): void {
    this.latest = latest;
    if (this.cursor.peek() === null) this.playback.push(latest);
  }

  seek(seq: number): void {
    this.stop();
    this.moveTo(seq);
  }

  catchUpFrom(seq: number): void {
    this.seek(seq);
    this.playback.resumeAnimating();
    this.isRunning.value = this.isCatchingUp.value = this.cursor.peek() !== null;
  }

  /** Skips the current animation, and jumps to the live match if missed moves were being played. */
  skip(): void {
    if (this.isCatchingUp.peek()) this.goLive();
    this.playback.hurry();
  }

  step(by: number): void {
    this.seek((this.cursor.value ?? this.latest.seq) + by);
  }

  goLive(): void {
    this.seek(Infinity);
  }

  /** Plays from the cursor, or from the start if the match's latest move is on screen. */
  play(): void {
    if (this.cursor.value === null) this.moveTo(0);
    this.isRunning.value = this.cursor.value !== null;
  }

  /** Starts advancing the cursor whenever `isRunning` is set. Returns a function that stops doing so. */
  start(): () => void {
    return effect(() => {
      const cursor = this.cursor.value;
      if (!this.isRunning.value || cursor === null || this.playback.isPlaying.value) return undefined;
      const timer = setTimeout(
        () => this.moveTo(cursor + 1),
        PAUSE_BETWEEN_MOVES_MS / this.playback.rate.value,
      );
      return () => clearTimeout(timer);
    });
  }

  private stop(): void {
    this.isRunning.value = this.isCatchingUp.value = false;
  }

  private moveTo(wanted: number): void {
    const seq = clamp(wanted, 0, this.latest.seq);
    if (seq === this.latest.seq) {
      this.stop();
      this.cursor.value = null;
      this.playback.push(this.latest);
    } else if (seq <= this.history.lastSeq) {
      this.cursor.value = seq;
      this.playback.push(this.history.cueAt(seq));
    }
  }
}

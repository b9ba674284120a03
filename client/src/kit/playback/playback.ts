import { batch, signal, type Signal } from '@preact/signals';
import type { AnyEvent, AnyState, Game } from '@tabletop-tanks/shared';
import type { Cue } from '../../session/history';
import { animationPace } from '../../storage/preferences';

const SKIP_BEYOND_ENTRIES = 4;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const SPEEDS = { slow: 0.6, normal: 1, fast: 2, off: Infinity };
/** What a sleeping tab has missed arrives just after it wakes. */
const WAKING_MS = 1500;

let wokeAt = -Infinity;
document.addEventListener('visibilitychange', () => (wokeAt = performance.now()));

export type Animate = (event: AnyEvent, before: AnyState, after: AnyState) => Promise<void>;

/** The position on screen, which follows the real one an event at a time. */
export class Playback {
  readonly state: Signal<AnyState>;
  readonly seq: Signal<number>;
  readonly isPlaying = signal(false);
  readonly rate = signal(1);
  animate: Animate | null = null;
  /** Hears of each event that is shown, with or without its animation. */
  onEvent: ((event: AnyEvent) => void) | null = null;
  private cues: Cue[] = [];
  private lastSeq: number;

  constructor(
    private readonly rules: Game,
    first: Cue,
  ) {
    this.state = signal(first.state);
    this.seq = signal(first.seq);
    this.lastSeq = first.seq;
  }

  /** Hurries when it falls behind. */
  speed(): number {
    if (!this.animate || this.isSkipping || reducedMotion.matches) return Infinity;
    return SPEEDS[animationPace.peek()] * this.rate.peek() * (1 + this.cues.length * 0.75);
  }

  /** True for what nobody would see or wait for. */
  private get isSkipping(): boolean {
    const isJumping = this.cues.some(({ entry }) => entry === null);
    return (
      isJumping ||
      document.hidden ||
      performance.now() - wokeAt < WAKING_MS ||
      this.cues.length > SKIP_BEYOND_ENTRIES
    );
  }

  push(cue: Cue): void {
    if (cue.seq === this.lastSeq) return;
    this.cues = cue.entry && cue.seq === this.lastSeq + 1 ? [...this.cues, cue] : [{ ...cue, entry: null }];
    this.lastSeq = cue.seq;
    if (!this.isPlaying.peek()) void this.drain();
  }

  private async drain(): Promise<void> {
    this.isPlaying.value = true;
    for (let cue = this.cues.shift(); cue; cue = this.cues.shift()) {
      for (const event of cue.entry?.events ?? []) await this.play(event);
      const { state, seq } = cue;
      batch(() => {
        this.state.value = state;
        this.seq.value = seq;
      });
    }
    this.isPlaying.value = false;
  }

  private async play(event: AnyEvent): Promise<void> {
    const before = this.state.peek();
    const after = this.rules.apply(before, event);
    if (!this.isSkipping) this.onEvent?.(event);
    // A fault in an animation must not hold up the match.
    if (Number.isFinite(this.speed())) await this.animate?.(event, before, after).catch(reportError);
    this.state.value = after;
  }
}

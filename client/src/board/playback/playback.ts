import { batch, signal, type Signal } from '@preact/signals';
import type { AnyEvent, AnyState, EntryNotice, Game } from '@tabletop-tanks/shared';
import { delay } from 'es-toolkit';
import type { Cue } from '../../data/session/history';
import { animationPace } from '../../data/storage/preferences';

/** How many entries it may fall behind. Slow replays need more. */
const SKIP_BEYOND = { usual: 4, withReplays: 24 };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

const SPEEDS = { slow: 0.6, normal: 1, fast: 2, off: Infinity };
/** What a sleeping tab has missed arrives just after it wakes. */
const WAKING_MS = 1500;

const ENCORE_SPEED = 0.5;
/** For the camera to get there. */
const REPLAY_LEAD_MS = 700;
/** Endings that no shot brought about. */
const QUIET_ENDINGS = ['resignation', 'forfeit', 'agreement', 'round-limit'];

let wokeAt = -Infinity;
document.addEventListener('visibilitychange', () => (wokeAt = performance.now()));

export type Animate = (event: AnyEvent, before: AnyState, after: AnyState) => Promise<void>;

/** The position on screen, which follows the real one an event at a time. */
export class Playback {
  readonly state: Signal<AnyState>;
  readonly seq: Signal<number>;
  readonly isPlaying = signal(false);
  readonly rate = signal(1);
  /** An entry, such as the winning shot, is playing for the second time. */
  readonly isEncore = signal(false);
  wantsEncore = false;
  /** Which other entries get an encore, on a screen that nobody plays at. */
  replays: ((entry: EntryNotice) => boolean) | null = null;
  animate: Animate | null = null;
  /** Hears of each event that is shown, with or without its animation. */
  onEvent: ((event: AnyEvent) => void) | null = null;
  private cues: Cue[] = [];
  private lastSeq: number;
  private isHurried = false;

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
    const rate = this.isEncore.peek() ? ENCORE_SPEED : this.rate.peek();
    const behind = this.replays && this.isEncore.peek() ? 0 : this.cues.length;
    return SPEEDS[animationPace.peek()] * rate * (1 + behind * 0.75);
  }

  /** Whether its viewer likes moves to be shown in motion. */
  get isAnimated(): boolean {
    return !reducedMotion.matches && animationPace.peek() !== 'off';
  }

  /** From now on, what is pushed is meant to be watched, even in a tab that has only just woken. */
  attend(): void {
    wokeAt = -Infinity;
  }

  /** Skips what is playing and what waits to be played. */
  hurry(): void {
    this.isHurried = this.isPlaying.peek();
  }

  /** True for what nobody would see or wait for. */
  private get isSkipping(): boolean {
    const isJumping = this.cues.some(({ entry }) => entry === null);
    return (
      isJumping ||
      this.isHurried ||
      document.hidden ||
      performance.now() - wokeAt < WAKING_MS ||
      this.cues.length > SKIP_BEYOND[this.replays ? 'withReplays' : 'usual']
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
      const { state, seq, entry } = cue;
      const [before, events] = [
        this.state.peek(),
        entry?.events.filter(({ type }) => type !== 'ended') ?? [],
      ];
      for (const event of events) await this.play(event);
      if (entry && this.deservesEncore(entry, state)) await this.encore(before, events);
      batch(() => {
        this.state.value = state;
        this.seq.value = seq;
      });
    }
    this.isHurried = false;
    this.isPlaying.value = false;
  }

  private deservesEncore(entry: EntryNotice, state: AnyState): boolean {
    const reason = this.rules.outcome(state)?.reason;
    const isWinningShot = this.wantsEncore && reason !== undefined && !QUIET_ENDINGS.includes(reason);
    return (isWinningShot || this.replays?.(entry) === true) && Number.isFinite(this.speed());
  }

  private async encore(before: AnyState, events: readonly AnyEvent[]): Promise<void> {
    batch(() => {
      this.isEncore.value = true;
      this.state.value = before;
    });
    if (this.replays) await delay(REPLAY_LEAD_MS);
    for (const event of events) await this.play(event);
    this.isEncore.value = false;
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

import { batch, signal, type Signal } from '@preact/signals';
import type { AnyEvent, AnyState, Game } from '@tabletop-tanks/shared/engine/game';
import { isRound, type EntryNotice } from '@tabletop-tanks/shared/engine/log';
import { encoreSeat, isScored, type Scored } from '@tabletop-tanks/shared/engine/party';
import { delay, uniqBy } from 'es-toolkit';
import type { Cue } from '../../data/session/history';
import { animationPace } from '../../data/storage/preferences';
import { motionIsWanted } from './motion';
import type { PastEvent } from './past';
import { actsOf, type RoundStaging } from './round';

/** Animations are skipped when more entries than this are queued. Slow-motion replays need a longer queue. */
const SKIP_BEYOND = { usual: 4, withReplays: 24 };

const SPEEDS = { slow: 0.6, normal: 1, fast: 2, off: Infinity };
/** Skip animations for this long after a tab becomes visible, while the moves that it missed arrive. */
const WAKING_MS = 1500;

const SLOW_MOTION_SPEED = 0.5;
/** How long the verdict and the new score stand before a replay winds the board back. */
const RESULT_HOLD_MS = 1150;
/** The pause before a slow-motion replay, which gives the camera time to move. */
const REPLAY_LEAD_MS = 700;
/** Endings not caused by a shot, which get no slow-motion replay. */
const QUIET_ENDINGS = ['resignation', 'forfeit', 'agreement', 'round-limit'];

const REVEAL_MS = { count: 300, beforeScores: 350, afterScores: 950 };

/** The part of a round that is on screen. */
export type Reveal =
  | { readonly act: 'count'; readonly count: number }
  | { readonly act: 'moves' | 'attacks' | 'encore' | 'returns' }
  | { readonly act: 'scores'; readonly scored: Scored };

/** A scene's staging, with the scene's clock and sound. */
interface RoundStage extends RoundStaging {
  readonly wait: (milliseconds: number) => Promise<void>;
  readonly sound: (sound: 'place' | 'score') => void;
}

let wokeAt = -Infinity;
document.addEventListener('visibilitychange', () => (wokeAt = performance.now()));

export type Animate = (
  event: AnyEvent,
  before: AnyState,
  after: AnyState,
  later: readonly AnyEvent[],
) => Promise<void>;

/** Animates log entries one event at a time, and holds the state on screen, which may lag behind the match's. */
export class Playback {
  readonly state: Signal<AnyState>;
  readonly seq: Signal<number>;
  /** The events of the next entry that have been shown so far. */
  readonly shownSince = signal<readonly PastEvent[]>([]);
  readonly isPlaying = signal(false);
  readonly rate = signal(1);
  /** True while an entry, such as the winning shot, is being replayed in slow motion. */
  readonly isSlowMotion = signal(false);
  /** Null unless a round of orders is being animated. */
  readonly reveal = signal<Reveal | null>(null);
  replaysWinningShot = false;
  /** Picks other entries to replay in slow motion. Set only on spectator screens. */
  replays: ((entry: EntryNotice) => boolean) | null = null;
  /** Awaited before each entry is shown, with the state that it starts from. The television moves its camera here. */
  beforeEntry: ((entry: EntryNotice, before: AnyState) => Promise<void>) | null = null;
  animate: Animate | null = null;
  roundStage: RoundStage | null = null;
  /** Called for each event that is shown without its animation, because animations are off. */
  onStillEvent: ((event: AnyEvent) => void) | null = null;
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

  /** The animation speed, which rises with the number of queued entries. Infinity means no animation. */
  speed(): number {
    if (!this.animate || this.isSkipping || !motionIsWanted()) return Infinity;
    const rate = this.isSlowMotion.peek() ? SLOW_MOTION_SPEED : this.rate.peek();
    const behind = this.replays && this.isSlowMotion.peek() ? 0 : this.cues.length;
    // A slower reveal would run into the time for the next order.
    const pace = Math.max(SPEEDS[animationPace.peek()], this.reveal.peek() ? 1 : 0);
    return pace * rate * (1 + behind * 0.75);
  }

  get isAnimated(): boolean {
    return motionIsWanted();
  }

  /** Animates the following entries even if the tab has only just become visible. */
  resumeAnimating(): void {
    wokeAt = -Infinity;
  }

  /** Skips the current animation and all queued ones. */
  hurry(): void {
    this.isHurried = this.isPlaying.peek();
  }

  /** Animations are skipped after a seek, on request, in a hidden or just-shown tab, and when too far behind. */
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
      const before = this.state.peek();
      const events = entry?.events.filter(({ type }) => type !== 'ended') ?? [];
      // An entry arrives inside a signal's effect. Leave it first, or the camera and the scene would not react at once.
      if (entry && Number.isFinite(this.speed())) await Promise.resolve();
      if (entry && this.beforeEntry) await this.beforeEntry(entry, before).catch(reportError);
      const isPartyRound = events.some(isScored);
      const stage = isPartyRound && Number.isFinite(this.speed()) ? this.roundStage : null;
      // An error in an animation must not stop playback.
      if (stage) await this.playRound(events, stage).catch(reportError);
      else if (isPartyRound) this.showStill(events);
      else await this.play(events);
      if (entry && !isRound(entry) && this.shouldReplay(entry, state))
        await this.replaySlowly(before, events);
      batch(() => {
        this.state.value = state;
        this.seq.value = seq;
        this.shownSince.value = [];
        this.reveal.value = null;
        this.isSlowMotion.value = false;
      });
    }
    this.isHurried = false;
    this.isPlaying.value = false;
  }

  private shouldReplay(entry: EntryNotice, state: AnyState): boolean {
    const reason = this.rules.outcome(state)?.reason;
    const isWinningShot = this.replaysWinningShot && reason !== undefined && !QUIET_ENDINGS.includes(reason);
    return (isWinningShot || this.replays?.(entry) === true) && Number.isFinite(this.speed());
  }

  private async replaySlowly(before: AnyState, events: readonly AnyEvent[]): Promise<void> {
    await delay(RESULT_HOLD_MS / this.speed());
    batch(() => {
      this.isSlowMotion.value = true;
      this.state.value = before;
      this.shownSince.value = [];
    });
    if (this.replays) await delay(REPLAY_LEAD_MS);
    await this.play(events);
    this.isSlowMotion.value = false;
  }

  private async playRound(events: readonly AnyEvent[], stage: RoundStage): Promise<void> {
    const { moves, attacks, scores, returns } = actsOf(events, stage);
    const playAct = async (act: 'moves' | 'attacks', shown: readonly AnyEvent[]): Promise<void> => {
      this.reveal.value = { act };
      if (shown.length > 0) await stage[act](shown, this.state.peek());
      this.show(shown);
    };
    for (const count of [3, 2, 1]) {
      this.reveal.value = { act: 'count', count };
      stage.sound('place');
      await stage.wait(REVEAL_MS.count);
    }
    await playAct('moves', moves);
    const [state, shownSince, star] = [this.state.peek(), this.shownSince.peek(), encoreSeat(events)];
    await playAct('attacks', attacks);
    if (star !== null) {
      batch(() => {
        [this.state.value, this.shownSince.value] = [state, shownSince];
        [this.reveal.value, this.isSlowMotion.value] = [{ act: 'encore' }, true];
      });
      await stage.encore(star, attacks, state);
      this.isSlowMotion.value = false;
      this.show(attacks);
    }
    const scored = scores.find(isScored);
    if (scored) this.reveal.value = { act: 'scores', scored };
    await stage.wait(REVEAL_MS.beforeScores);
    stage.sound('score');
    this.show(scores);
    await stage.wait(REVEAL_MS.afterScores);
    this.reveal.value = { act: 'returns' };
    await stage.returns(returns, this.state.peek());
  }

  /** A round without its animation makes each kind of sound once. */
  private showStill(events: readonly AnyEvent[]): void {
    if (!this.isSkipping) for (const event of uniqBy(events, ({ type }) => type)) this.onStillEvent?.(event);
  }

  private show(events: readonly AnyEvent[]): void {
    batch(() => {
      for (const event of events) {
        const before = this.state.peek();
        this.state.value = this.rules.apply(before, event);
        this.shownSince.value = [...this.shownSince.peek(), { event, before }];
      }
    });
  }

  private async play(events: readonly AnyEvent[]): Promise<void> {
    for (const [index, event] of events.entries()) {
      const before = this.state.peek();
      const after = this.rules.apply(before, event);
      if (Number.isFinite(this.speed()))
        await this.animate?.(event, before, after, events.slice(index + 1)).catch(reportError);
      else if (!this.isSkipping) this.onStillEvent?.(event);
      this.show([event]);
    }
  }
}

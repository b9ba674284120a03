// What the screens of a lesson and a mission share.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Attempt } from '@tabletop-tanks/shared/solo/attempt';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import type { VNode } from 'preact';
import { Timeline } from '../../board/playback/timeline';
import { History } from '../../data/session/history';
import type { GameView } from '../../games/common/game-view';
import { say } from '../../text/translate';
import { Notice } from '../../ui/controls';
import type { ShownMatch } from '../battle/shown-match';

/** Connects an attempt to the battlefield, so that it is shown like a match. */
export class ShownAttempt<Kind extends Attempt = Attempt> {
  readonly timeline: Timeline;
  readonly refusal = signal<Refusal | null>(null);
  /** Null until the battlefield has shown every entry, so that the result is not given away. */
  readonly verdict: ReadonlySignal<Kind['verdict'] | null> = computed(() =>
    this.isCaughtUp ? this.attempt.verdict : null,
  );
  readonly actor: ReadonlySignal<Seat | null> = computed(() => {
    const { attempt } = this;
    return this.isCaughtUp && attempt.verdict === 'open' && attempt.seat === attempt.playerSeat
      ? attempt.seat
      : null;
  });

  /** The battlefield opens after entry `seq`, and shows later entries once `catchUp` is called. */
  constructor(
    readonly attempt: Kind,
    seq = attempt.entries.length,
  ) {
    const history = new History(attempt.rules);
    history.add(attempt.entries, attempt.firstState);
    this.timeline = new Timeline(attempt.rules, history, history.cueAt(seq));
  }

  private get isCaughtUp(): boolean {
    const { playback, history } = this.timeline;
    return !playback.isPlaying.value && playback.seq.value === history.lastSeq;
  }

  asMatch(view: GameView, names: readonly string[]): ShownMatch {
    const seats = names.map((name) => ({ kind: 'human' as const, name }));
    return { view, timeline: this.timeline, seats, ownSeats: [this.attempt.playerSeat] };
  }

  catchUp(): void {
    const { history } = this.timeline;
    this.timeline.follow(history.cueAt(history.lastSeq));
  }

  /** Plays the player's intent if it is their turn. Returns whether it was played. */
  submit(intent: unknown): boolean {
    return this.actor.peek() !== null && this.play(intent);
  }

  protected play(intent: unknown): boolean {
    const entry = this.attempt.play(intent);
    this.refusal.value = entry.ok ? null : entry.error;
    if (!entry.ok) return false;
    this.timeline.history.add([entry.value]);
    this.catchUp();
    return true;
  }
}

export function AttemptProblem({
  run: { refusal },
  view,
}: {
  run: ShownAttempt;
  view: GameView;
}): VNode | null {
  const text = refusal.value && say(refusal.value, view.module);
  return text === null ? null : (
    <Notice key={text} tone="urgent">
      {text}
    </Notice>
  );
}

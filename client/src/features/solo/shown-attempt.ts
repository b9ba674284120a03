import { computed, signal, type ReadonlySignal } from '@preact/signals';
import {
  Attempt,
  type Game,
  type Lesson,
  type LessonVerdict,
  type Refusal,
  type Seat,
} from '@tabletop-tanks/shared';
import { Timeline } from '../../board/playback/timeline';
import { History } from '../../data/session/history';

/** One try at a lesson, shown as a match is. */
export class LessonAttempt {
  readonly timeline: Timeline;
  readonly attempt: Attempt;
  readonly refusal = signal<Refusal | null>(null);
  /** Held back until the battlefield has shown what led to it. Null while it is still showing. */
  readonly verdict: ReadonlySignal<LessonVerdict | null> = computed(() => {
    const { playback, history } = this.timeline;
    return playback.isPlaying.value || playback.seq.value < history.steps.value.length
      ? null
      : this.attempt.verdict;
  });
  readonly actor: ReadonlySignal<Seat | null> = computed(() =>
    this.verdict.value === 'open' ? this.attempt.seat : null,
  );

  constructor(
    rules: Game,
    lesson: Lesson,
    readonly number: number,
  ) {
    this.attempt = new Attempt(rules, lesson, number);
    const history = new History(rules);
    history.add(this.attempt.entries, lesson.position);
    this.timeline = new Timeline(rules, history, history.cueAt(0));
  }

  /** Plays what the screen has yet to show. */
  catchUp(): void {
    const { history } = this.timeline;
    this.timeline.follow(history.cueAt(history.lastSeq));
  }

  submit(intent: unknown): LessonVerdict {
    const entry = this.attempt.play(intent);
    this.refusal.value = entry.ok ? null : entry.error;
    if (entry.ok) this.timeline.history.add([entry.value]);
    this.catchUp();
    return this.attempt.verdict;
  }
}

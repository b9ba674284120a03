import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Refusal, Seat } from '@tabletop-tanks/shared';
import {
  PLAYER,
  MissionAttempt,
  withStars,
  type Campaign,
  type Mission,
  type MissionVerdict,
} from '@tabletop-tanks/shared/solo';
import { delay } from 'es-toolkit';
import * as z from 'zod';
import { Timeline } from '../../board/playback/timeline';
import { History } from '../../data/session/history';
import { changeMarks } from '../../data/storage/progress';
import { randomHex } from '../../data/storage/random-hex';
import { Slot } from '../../data/storage/slot';
import { think } from '../battle/analysis/think';

const BETWEEN_MOVES_MS = 350;

const savedSchema = z.object({ seed: z.string(), intents: z.array(z.unknown()) });

/** One try at a mission, shown as a match is. It is kept after each move, so a reload goes on with it. */
export class MissionRun {
  readonly sortie: MissionAttempt;
  readonly timeline: Timeline;
  readonly refusal = signal<Refusal | null>(null);
  /** Held back until the battlefield has shown what led to it. Null while it is still showing. */
  readonly verdict: ReadonlySignal<MissionVerdict | null> = computed(() => {
    const { playback, history } = this.timeline;
    return playback.isPlaying.value || playback.seq.value < history.lastSeq ? null : this.sortie.verdict;
  });
  readonly actor: ReadonlySignal<Seat | null> = computed(() => {
    const isCaughtUp = this.timeline.playback.seq.value === this.timeline.history.lastSeq;
    return isCaughtUp && this.verdict.value === 'open' && this.sortie.seat === PLAYER ? PLAYER : null;
  });
  private readonly slot: Slot<z.infer<typeof savedSchema>>;
  private readonly intents: unknown[];

  constructor(
    private readonly campaign: Campaign,
    mission: Mission,
    start: 'as-left' | 'afresh',
  ) {
    this.slot = new Slot(`mission:${campaign.rules.id}:${mission.id}`, savedSchema);
    const saved = start === 'as-left' ? this.slot.read() : null;
    const resumed = new MissionAttempt(campaign, mission, saved?.seed ?? '');
    // A newer version may have changed the mission.
    const fits = saved?.intents.every((intent) => resumed.play(intent).ok) && resumed.verdict === 'open';
    this.sortie = fits ? resumed : new MissionAttempt(campaign, mission, randomHex());
    this.intents = fits && saved ? saved.intents : [];
    if (!fits) this.slot.clear();
    const history = new History(campaign.rules);
    history.add(this.sortie.entries, mission.position);
    this.timeline = new Timeline(campaign.rules, history, history.cueAt(history.lastSeq));
  }

  /** Whether one of the characters is to act. Whatever reads this follows its changes. */
  get awaitsOthers(): boolean {
    return this.timeline.history.lastSeq >= 0 && this.sortie.question !== null;
  }

  submit(intent: unknown): void {
    if (this.actor.peek() !== null) this.play(intent);
  }

  /** Until the player is to act again, or the returned function is called. */
  playOthers(onFailure: () => void): () => void {
    const stopped = new AbortController();
    const stop = think(async (thinker) => {
      for (let { question } = this.sortie; question; { question } = this.sortie) {
        const [intent] = await Promise.all([
          thinker.answerAs(this.campaign.rules.id, question),
          this.shown(),
        ]);
        if (stopped.signal.aborted) return;
        this.play(intent);
        if (this.refusal.peek()) {
          onFailure();
          return;
        }
      }
    }, onFailure);
    return () => {
      stopped.abort();
      stop();
    };
  }

  private async shown(): Promise<void> {
    do await delay(BETWEEN_MOVES_MS);
    while (this.verdict.peek() === null);
  }

  private play(intent: unknown): void {
    const { sortie, timeline } = this;
    const entry = sortie.play(intent);
    this.refusal.value = entry.ok ? null : entry.error;
    if (!entry.ok) return;
    this.intents.push(intent);
    if (sortie.verdict === 'open') this.slot.write({ seed: sortie.seed, intents: this.intents });
    else this.slot.clear();
    if (sortie.stars > 0)
      changeMarks((marks) => withStars(marks, this.campaign.rules.id, sortie.mission.id, sortie.stars));
    timeline.history.add([entry.value]);
    timeline.follow(timeline.history.cueAt(entry.value.seq));
  }
}

import type { Campaign, Mission } from '@tabletop-tanks/shared/solo/mission';
import { MissionAttempt } from '@tabletop-tanks/shared/solo/mission-attempt';
import { withStars } from '@tabletop-tanks/shared/solo/progress';
import { delay } from 'es-toolkit';
import * as z from 'zod';
import { changeMarks } from '../../data/storage/progress';
import { randomHex } from '../../data/storage/random-hex';
import { Slot } from '../../data/storage/slot';
import { runAnalysis } from '../battle/analysis/run-analysis';
import { ShownAttempt } from './shown-attempt';

const BETWEEN_MOVES_MS = 350;

const savedSchema = z.object({ seed: z.string(), intents: z.array(z.unknown()) });

type Saved = z.infer<typeof savedSchema>;

/** Null if the saved moves no longer fit, since a newer version may have changed the mission. */
function resume(campaign: Campaign, mission: Mission, { seed, intents }: Saved): MissionAttempt | null {
  const attempt = new MissionAttempt(campaign, mission, seed);
  return intents.every((intent) => attempt.play(intent).ok) && attempt.verdict === 'open' ? attempt : null;
}

/** Adds what only a mission has: bots' moves, stars, and saving after each move so that a reload resumes. */
export class MissionRun extends ShownAttempt<MissionAttempt> {
  private readonly slot: Slot<Saved>;
  private readonly intents: unknown[];

  constructor(campaign: Campaign, mission: Mission, start: 'resume' | 'restart') {
    const slot = new Slot(`mission:${campaign.rules.id}:${mission.id}`, savedSchema);
    const saved = start === 'resume' ? slot.read() : null;
    const resumed = saved && resume(campaign, mission, saved);
    super(resumed ?? new MissionAttempt(campaign, mission, randomHex()));
    this.slot = slot;
    this.intents = resumed ? saved.intents : [];
    if (!resumed) slot.clear();
  }

  /** Whether a bot is to act. Reads `lastSeq` so that a component renders again after each move. */
  get awaitsBots(): boolean {
    return this.timeline.history.lastSeq >= 0 && this.attempt.question !== null;
  }

  /** Plays the bots' moves until it is the player's turn, or the returned function is called. */
  playBots(onFailure: () => void): () => void {
    const stopped = new AbortController();
    const stop = runAnalysis(async (analyser) => {
      for (let { question } = this.attempt; question; { question } = this.attempt) {
        const [intent] = await Promise.all([
          analyser.chooseMissionMove(this.attempt.rules.id, question),
          this.untilShown(),
        ]);
        if (stopped.signal.aborted) return;
        if (!this.play(intent)) throw new Error('The rules refused a bot’s move');
      }
    }, onFailure);
    return () => {
      stopped.abort();
      stop();
    };
  }

  private async untilShown(): Promise<void> {
    do await delay(BETWEEN_MOVES_MS);
    while (this.verdict.peek() === null);
  }

  protected override play(intent: unknown): boolean {
    if (!super.play(intent)) return false;
    const { verdict, seed, stars, rules, mission } = this.attempt;
    this.intents.push(intent);
    if (verdict === 'open') this.slot.write({ seed, intents: this.intents });
    else this.slot.clear();
    if (stars > 0) changeMarks((marks) => withStars(marks, rules.id, mission.id, stars));
    return true;
  }
}

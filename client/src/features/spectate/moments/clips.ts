// Picks the entries of a match for clips and highlights.
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { sortBy } from 'es-toolkit';
import type { Step } from '../../../data/session/history';
import type { Story } from '../../../games/common/story';

const REEL_CLIPS = 6;

/** The entries from `first` to `last`, both included. */
export interface Clip {
  readonly first: number;
  readonly last: number;
}

/** The clip for an entry, including the previous entry if it was in the same turn. */
export function clipOf(rules: Game, steps: readonly Step[], seq: number): Clip {
  const [earlier, step] = [steps[seq - 2], steps[seq - 1]];
  const isOneTurn = earlier && step && rules.turn(earlier.before) === rules.turn(step.before);
  return { first: isOneTurn ? seq - 1 : seq, last: seq };
}

export function killsIn(story: Story, steps: readonly Step[]): Step[] {
  return steps.filter(({ entry }) => entry.events.some(story.isKill));
}

/** Picks clips by priority: the ending, the first kill, later kills, shots, drives. Ties go to the latest. */
export function highlightsOf(rules: Game, story: Story, steps: readonly Step[]): Clip[] {
  const [firstKill] = killsIn(story, steps);
  const weightOf = (step: Step): number => {
    const { events, seq } = step.entry;
    if (seq === steps.length) return 4;
    if (events.some(story.isKill)) return step === firstKill ? 3 : 2;
    const kinds = events.map((event) => story.trail(event, step.before)?.kind);
    return kinds.includes('shot') ? 1 : kinds.includes('drive') ? 0 : -1;
  };
  const chosen = sortBy(steps.toReversed(), [(step) => -weightOf(step)]).slice(0, REEL_CLIPS);
  const lasts = chosen.map(({ entry }) => entry.seq).sort((one, other) => one - other);
  return lasts.map((seq, index) => ({
    first: Math.max(clipOf(rules, steps, seq).first, (lasts[index - 1] ?? 0) + 1),
    last: seq,
  }));
}

import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { uniq, uniqBy } from 'es-toolkit';
import { mapEvents, type Step } from '../../data/session/history';
import type { Award } from '../../games/common/story';
import type { Holder, Holders } from './shown-match';

const SHOWN = 3;

export interface Prize {
  readonly award: Award;
  /** Several players, if they tie. */
  readonly holders: readonly Holder[];
  readonly amount: number;
}

function scoresOf(
  rules: Game,
  awards: readonly Award[],
  steps: readonly Step[],
  { indexOf }: Holders,
): Map<number, number>[] {
  const scores = awards.map(() => new Map<number, number>());
  for (const step of steps)
    mapEvents(rules, step, (event, state) =>
      awards.forEach(({ credit, counts }, index) => {
        const [seat, amount = 0] = credit(event, state) ?? [];
        if (seat === undefined || amount <= 0) return;
        const holder = indexOf(seat, step.entry.seq);
        const soFar = at(scores, index).get(holder) ?? 0;
        at(scores, index).set(holder, counts === 'best' ? Math.max(soFar, amount) : soFar + amount);
      }),
    );
  return scores;
}

/** Picks the most notable awards earned, spread among the players where possible. */
export function prizesOf(
  rules: Game,
  awards: readonly Award[],
  steps: readonly Step[],
  everyone: Holders,
): Prize[] {
  const earned = scoresOf(rules, awards, steps, everyone).flatMap((scores, index) => {
    const amount = Math.max(...scores.values());
    const holders = everyone.all.filter((_, holder) => scores.get(holder) === amount);
    return holders.length > 0 ? [{ award: at(awards, index), holders, amount }] : [];
  });
  const firsts = uniqBy(
    earned.filter(({ holders }) => holders.length === 1),
    ({ holders }) => holders[0],
  );
  const chosen = uniq([...firsts, ...earned]).slice(0, SHOWN);
  return earned.filter((prize) => chosen.includes(prize));
}

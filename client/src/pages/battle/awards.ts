import { at, type Game, type Seat } from '@tabletop-tanks/shared';
import { uniq, uniqBy } from 'es-toolkit';
import type { Award } from '../../kit/story';
import type { Step } from '../../session/history';

const SHOWN = 3;

export interface Prize {
  readonly award: Award;
  /** More than one if they tie. */
  readonly seats: readonly Seat[];
  readonly amount: number;
}

function scoresOf(rules: Game, awards: readonly Award[], steps: readonly Step[]): Map<Seat, number>[] {
  const scores = awards.map(() => new Map<Seat, number>());
  for (const { entry, before } of steps) {
    let state = before;
    for (const event of entry.events) {
      awards.forEach(({ feat, counts }, index) => {
        const [seat, amount = 0] = feat(event, state) ?? [];
        if (seat === undefined || amount <= 0) return;
        const sofar = at(scores, index).get(seat) ?? 0;
        at(scores, index).set(seat, counts === 'best' ? Math.max(sofar, amount) : sofar + amount);
      });
      state = rules.apply(state, event);
    }
  }
  return scores;
}

/** The most notable awards that were earned in this match, spread among the seats where that is possible. */
export function prizesOf(rules: Game, awards: readonly Award[], steps: readonly Step[]): Prize[] {
  const earned = scoresOf(rules, awards, steps).flatMap((scores, index) => {
    const amount = Math.max(...scores.values());
    const seats = [...scores.keys()].filter((seat) => scores.get(seat) === amount).sort();
    return seats.length > 0 ? [{ award: at(awards, index), seats, amount }] : [];
  });
  const firsts = uniqBy(
    earned.filter(({ seats }) => seats.length === 1),
    ({ seats }) => seats[0],
  );
  const chosen = uniq([...firsts, ...earned]).slice(0, SHOWN);
  return earned.filter((prize) => chosen.includes(prize));
}

import type { Score } from '../../protocol/players';
import type { PairingCount } from './counting';

/** An entrant's totals over their pairings, not counting byes. */
export interface Tally extends Score {
  /** Two for a win, and one for a draw. */
  readonly points: number;
  /** Legs won less legs lost. */
  readonly legsAhead: number;
}

export function tallyOf(
  pairings: readonly PairingCount[],
  entrant: number,
  isAgainst: (other: number) => boolean = () => true,
): Tally {
  const tally = { won: 0, drawn: 0, lost: 0, legsAhead: 0 };
  for (const { sides, decision, score } of pairings) {
    const [own, other] = sides[0] === entrant ? ([0, 1] as const) : ([1, 0] as const);
    const opponent = sides[other];
    if (sides[own] !== entrant || !decision || typeof opponent !== 'number' || !isAgainst(opponent)) continue;
    tally[decision.verdict === own ? 'won' : decision.verdict === 'draw' ? 'drawn' : 'lost']++;
    tally.legsAhead += score[own] - score[other];
  }
  return { ...tally, points: 2 * tally.won + tally.drawn };
}

import type { Score } from '../protocol/players';
import type { ClubEvent } from './event';
import { decisionOf, opponentsIn, scoreOf } from './pairing';

/** An entrant's pairings. A bye is none. */
export interface Tally extends Score {
  /** Two for a win, and one for a draw. */
  readonly points: number;
  /** Legs won less legs lost. */
  readonly legsAhead: number;
}

export function tallyOf(
  event: ClubEvent,
  entrant: number,
  isAgainst: (other: number) => boolean = () => true,
): Tally {
  const tally = { won: 0, drawn: 0, lost: 0, legsAhead: 0 };
  for (const pairing of event.pairings) {
    const opponents = pairing.sides.includes(entrant) && opponentsIn(pairing);
    const decision = opponents && decisionOf(event, pairing);
    if (!opponents || !decision) continue;
    const [own, other] = opponents[0] === entrant ? ([0, 1] as const) : ([1, 0] as const);
    if (!isAgainst(opponents[other])) continue;
    tally[decision.verdict === own ? 'won' : decision.verdict === 'draw' ? 'drawn' : 'lost']++;
    const score = scoreOf(pairing);
    tally.legsAhead += score[own] - score[other];
  }
  return { ...tally, points: 2 * tally.won + tally.drawn };
}

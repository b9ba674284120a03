import { mean } from 'es-toolkit';
import { at, maxBy } from '../basics/lists';
import { seededDice } from '../engine/dice';
import type { AnyIntent, AnyState } from '../engine/game';
import type { GameModule } from '../engine/game-module';
import { applyEvents, isRound, type Entry, type Play } from '../engine/log';
import { judgeIntent } from '../engine/referee';
import { teamOf, type Seat } from '../engine/seats';
import type { Phrase } from '../text/phrase';
import { sampleOutcomes } from './search';

/** The hard bot's effort during a review: enough to find a better move, but quick. */
const EFFORT = 0.03;
const SAMPLES = 60;
/** A smaller change in a seat's chance of winning is within the estimate's error, and is ignored. */
const NOTABLE = 0.06;
const NOTABLE_SWING = 0.12;
const TURNING_POINTS = 6;

export interface ReviewedMove {
  /** Each seat's chance of winning after the move. */
  readonly chances: readonly number[];
  /** Set if the hard bot's move was better: by how much in expected chance of winning, and what it would have done. */
  readonly poorChoice: { readonly cost: number; readonly better: Phrase } | null;
  /** Set if the dice went badly for a seat: which seat, and how much chance of winning it lost against the average. */
  readonly poorRoll: { readonly cost: number; readonly seat: Seat } | null;
  /** Set for a round that raised a seat's chance of winning by much: which seat, and by how much. */
  readonly swing?: { readonly seat: Seat; readonly gain: number };
}

export function reviewMove(
  { rules, bots, coach }: GameModule,
  state: AnyState,
  entry: Play & Pick<Entry, 'seq'>,
): ReviewedMove {
  const chances = coach.chances(applyEvents(rules, state, entry.events));
  // In a round, no order is better than another except by a guess at the other orders.
  if (isRound(entry)) {
    const gains = coach.chances(state).map((before, seat) => ({ seat, gain: at(chances, seat) - before }));
    const swing = maxBy(gains, ({ gain }) => gain);
    return { chances, poorChoice: null, poorRoll: null, ...(swing.gain >= NOTABLE_SWING && { swing }) };
  }
  const { seq, seat, intent } = entry;
  const dice = seededDice(`review ${seq}`);
  // A resignation, or a move made under another version of the rules, cannot be compared with a bot's move.
  const played = judgeIntent(rules, state, seat, intent, dice);
  if (!played.ok) return { chances, poorChoice: null, poorRoll: null };

  const expect = (choice: AnyIntent): number[] => {
    const outcomes = sampleOutcomes(rules, state, seat, choice, { count: SAMPLES, label: `review ${seq}` });
    const estimates = outcomes.map((after) => coach.chances(after));
    return chances.map((_, side) => mean(estimates.map((estimate) => at(estimate, side))));
  };
  const expected = expect(rules.schemas.intent.parse(intent));
  const best = bots.hard.chooseIntent(state, seat, dice, EFFORT);
  const partners = (member: Seat): number => teamOf(state, member).length;
  const givenUp = (at(expect(best), seat) - at(expected, seat)) * partners(seat);
  const unluckiest = maxBy(
    // List the mover first, so that it is named when it ties with a teammate.
    [seat, ...chances.keys()].map((each) => ({
      seat: each,
      cost: (at(expected, each) - at(chances, each)) * partners(each),
    })),
    ({ cost }) => cost,
  );
  return {
    chances,
    poorChoice: givenUp >= NOTABLE ? { cost: givenUp, better: coach.explain(state, best, seat) } : null,
    poorRoll: unluckiest.cost >= NOTABLE ? unluckiest : null,
  };
}

/** The `seq` of each move that most changed the chances of winning, in log order. */
export function turningPoints(moves: readonly ReviewedMove[]): number[] {
  return moves
    .map(({ poorChoice, poorRoll, swing }, index) => ({
      seq: index + 1,
      weight: (poorChoice?.cost ?? 0) + (poorRoll?.cost ?? 0) + (swing?.gain ?? 0),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, TURNING_POINTS)
    .map(({ seq }) => seq)
    .sort((a, b) => a - b);
}

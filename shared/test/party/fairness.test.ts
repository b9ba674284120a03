import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import { applyEvents, foldEntries } from '@tabletop-tanks/shared/engine/log';
import { judgeRound } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { memoize, range } from 'es-toolkit';
import fc from 'fast-check';
import { reseatOrder, reseatState } from './reseat';

const RUNS = { seed: 1, numRuns: 150 };

describe.each(Object.entries(games))('a round of %s', (game, module) => {
  const { rules, bots } = module;
  const matchOf = memoize((count) =>
    playMatch(module, {
      options: unwrap(configureGame(rules, count === 4 ? { teams: [0, 1, 1, 0] } : {}, count, 'party')),
      seats: range(count).map(() => 'normal'),
      seed: 'fairness',
    }),
  );

  /** Any round of a match of any size, with good and wild orders from most seats, and the seats in some order. */
  const rounds = fc.integer({ min: 2, max: 8 }).chain((count) =>
    fc
      .record({
        round: fc.nat(7),
        strengths: fc.array(fc.constantFrom('normal', 'normal', 'easy', 'random', null), {
          minLength: count,
          maxLength: count,
        }),
        shuffled: fc.shuffledSubarray(range(count), { minLength: count }),
        label: fc.string(),
      })
      .map(({ round, strengths, shuffled, label }) => {
        const { first, entries } = matchOf(count);
        const state = foldEntries(rules, first, entries.slice(0, round));
        const orders = strengths.flatMap((strength, seat) =>
          strength
            ? [
                {
                  seat,
                  by: 'person',
                  intent: bots[strength].chooseIntent(state, seat, seededDice(label + seat)),
                },
              ]
            : [],
        );
        return {
          state,
          orders,
          shuffled,
          play: (...round) => unwrap(judgeRound(rules, ...round, seededDice(label))),
        };
      }),
  );

  test('is the same in whatever order the orders arrive', () => {
    fc.assert(
      fc.property(rounds, ({ state, orders, shuffled, play }) => {
        const arrived = orders.toSorted((a, b) => shuffled[a.seat] - shuffled[b.seat]);
        expect(play(state, arrived)).toEqual(play(state, orders));
      }),
      RUNS,
    );
  });

  test('is the same for each player in whatever seats they sit', () => {
    fc.assert(
      fc.property(rounds, ({ state, orders, shuffled: to, play }) => {
        const after = applyEvents(rules, state, play(state, orders).events);
        const reseated = reseatState(game, state, to);
        const { events } = play(
          reseated,
          orders.map((order) => reseatOrder(game, order, to)),
        );
        const other = applyEvents(rules, reseated, events);
        expect(reseatState(game, other, to.toSorted())).toEqual(reseatState(game, after, to));
        expect(other.outcome && leadersOf(other.outcome)).toEqual(
          after.outcome &&
            leadersOf(after.outcome)
              .map((seat) => to[seat])
              .sort(),
        );
      }),
      RUNS,
    );
  });
});

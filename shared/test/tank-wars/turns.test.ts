import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { parseTable } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { armyCost } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { CLASS_IDS } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { suggestFormation } from '@tabletop-tanks/shared/games/tank-wars/rules/placing';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import { dullDice, fixedDice } from '../support';
import {
  act,
  attack,
  depart,
  drive,
  duel,
  END,
  medium,
  optionsFor,
  pirate,
  position,
  refusal,
  roll,
  rules,
} from './positions';

const start = (armies, dice = fixedDice(...armies.map((_, seat) => (seat === 1 ? 6 : 1)))) =>
  rules.start(
    optionsFor(),
    armies.map((tanks) => ({ name: 'A', tanks })),
    dice,
  );
const placeAll = (state) =>
  state.phase === 'placing'
    ? placeAll(act(state, { type: 'place', tanks: suggestFormation(state, state.active) }))
    : state;
const place = (...spots) => ({ type: 'place', tanks: spots.map(([x, y]) => ({ x, y, heading: 33 })) });

describe('placing', () => {
  test('the winner of the roll-off places first, and plays first', () => {
    const placed = act(start([[pirate], [pirate]]), place([41, 1]));
    expect(placed).toMatchObject({
      active: 0,
      phase: 'placing',
      tanks: [{ status: 'reserve' }, { pose: { x: 41, y: 1, heading: 33 } }],
    });
    expect(act(placed, place([7, 35]))).toMatchObject({ active: 1, phase: 'fighting', round: 1 });
  });

  test.each([
    [place([44, 5]), 'wrong-tank-count'],
    [place([44, 5], [40.9, 9]), 'bad-tank'],
    [place([44, 5], [44, 6.9]), 'bad-tank'],
    [END, 'place-first'],
    [drive(1, ['straight', 1]), 'place-first'],
  ])('%j is refused', (intent, code) => {
    expect(refusal(start([[pirate], [pirate, pirate]]), intent)).toBe(code);
  });

  test('three players have corners, and nobody attacks in round 1', () => {
    expect(refusal(start([[pirate], [pirate], [pirate]]), place([44, 18]))).toBe('bad-tank');
    const close = (round) =>
      position(
        [
          [0, pirate, 10, 18],
          [1, pirate, 20, 18],
          [2, pirate, 40, 30],
        ],
        { round },
      );
    expect([refusal(close(1), attack()), roll(close(2), attack(), 1).tanks[0].shots]).toEqual([
      'ceasefire',
      1,
    ]);
  });

  test('the suggested formation fits any army of 300 cp into any zone', () => {
    const fill = (kinds) =>
      range(25)
        .map((index) => ({ ...medium(), class: kinds[index % kinds.length] }))
        .reduce(
          (tanks, next) => (armyCost({ tanks: [...tanks, next] }) <= 300 ? [...tanks, next] : tanks),
          [],
        );
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...CLASS_IDS), { minLength: 1, maxLength: 9 }),
        fc.constantFrom(2, 4),
        (kinds, seats) => {
          expect(placeAll(start(range(seats).map(() => fill(kinds)))).round).toBe(1);
        },
      ),
      { seed: 4, numRuns: 60, examples: CLASS_IDS.map((kind) => [[kind], 4]) },
    );
  });

  test('the shipped tables keep every zone clear, as any table must', () => {
    expect(Object.values(TABLES).map((table) => parseTable(table).ok)).toEqual([
      true,
      true,
      true,
      true,
      true,
    ]);
    expect(
      configureGame(
        rules,
        {
          map: {
            obstacles: [
              [
                [11, 11],
                [15, 11],
                [15, 15],
              ],
            ],
          },
        },
        2,
      ).error.code,
    ).toBe('obstacle-in-zone');
  });
});

test('a turn ends when the player says so, or by itself when nothing is left to do', () => {
  const nudge = drive(0, ['straight', 1]);
  expect(act(duel(pirate, pirate), END).active).toBe(1);
  expect(act(duel(pirate, pirate, 30), nudge).active).toBe(1);
  expect([
    act(duel(pirate, pirate), nudge).active,
    roll(act(duel(pirate, pirate), nudge), attack(), 1).active,
  ]).toEqual([0, 1]);
});

test('a player who resigns leaves the table, and the rest play on', () => {
  const state = depart(
    position([
      [0, pirate, 10, 18],
      [1, pirate, 20, 18],
      [2, pirate, 40, 30],
    ]),
    1,
    'resign',
  );
  expect([state.tanks[1].status, state.active, act(state, END).active]).toEqual(['withdrawn', 0, 2]);
});

describe('when the rounds run out', () => {
  const last = (scores, gap, round = 12) =>
    act(duel(pirate, pirate, gap, { scores, round, first: 1 }), END, dullDice).outcome;

  test('the highest score wins, then the tank nearest the centre, or else it is a draw', () => {
    expect(last([3.125, 0], 14)).toEqual({ result: 'win', winner: 0, reason: 'round-limit' });
    expect(last([0, 0], 14)).toMatchObject({ winner: 1 });
    expect(last([5, 5], 28)).toMatchObject({ result: 'draw', seats: [0, 1] });
  });

  test('everyone has had the last round', () => {
    expect([last([1, 0], 14, 11), act(duel(pirate, pirate, 14, { round: 12 }), END).outcome]).toEqual([
      null,
      null,
    ]);
  });
});

// The options that `standard` and Hold the Ground add, and teams.
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { refitOptions } from '@tabletop-tanks/shared/engine/refit';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { buildArmy, DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { MIXES } from '@tabletop-tanks/shared/games/tank-wars/bots/mixes/index';
import { zoneOf } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { armyCost, checkArmy } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { blowsOf } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { holderOf, objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { teamScore } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { diceOf } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import {
  act,
  attack,
  drive,
  duel,
  END,
  hitPoints,
  medium,
  optionsFor,
  pirate,
  position,
  refusal,
  roll,
  rules,
} from './positions';

const under = (request) => ({ options: optionsFor({ map: {}, ...request }) });
const SHARED = { secondWeapon: 'shared' };
const giant = (damage, ...specialties) => ({
  name: 'Gog',
  class: 'super-heavy',
  move: 6,
  range: 9,
  damage,
  armor: 9,
  specialties,
});
const light = { ...medium(), class: 'light' };

describe('a Super Heavy', () => {
  test.each([
    [{}, giant(8), [8, 8]],
    [SHARED, giant(8), [6, 3]],
    [SHARED, giant(3), [3, 1]],
    [SHARED, giant(7, 'automatic-fire'), [5, 5, 3]],
  ])('under %j fires %j', (request, design, dice) => {
    let state = duel(design, giant(8), 10, under(request));
    for (const expected of dice) {
      expect(blowsOf(state, attack())[0].dice).toBe(expected);
      state = act(state, attack());
    }
  });

  test('gives the larger share to the weapon that replaces a gun', () => {
    const state = duel(giant(15, 'close-combat-weapon'), giant(8), 4.2, under(SHARED));
    expect(['close', 'gun'].map((weapon) => blowsOf(state, attack(0, 1, { weapon }))[0].dice)).toEqual([
      11, 3,
    ]);
    expect(['emp', 'gun'].map((weapon) => diceOf(SHARED, giant(8, 'emp'), weapon))).toEqual([6, 3]);
  });

  test('is as legal, and costs as much, as by the book', () => {
    const giants = { name: 'Giants', tanks: [giant(8, 'rocket'), giant(8, 'rocket')] };
    const options = unwrap(configureGame(rules, {}, 2, 'standard'));
    expect([rules.checkLoadout(options, giants, 0).ok, armyCost(giants)]).toEqual([true, 90]);
  });
});

test('the hill is the middle place alone, and its round limit follows the number of seats', () => {
  const [duel, four, short] = [
    [{}, 2],
    [{}, 4],
    [{ rounds: 3 }, 4],
  ].map(([request, seats]) => unwrap(configureGame(rules, request, seats, 'standard')));
  expect(objectivesOf(duel)).toEqual([objectivesOf({ goal: 'ground' })[1]]);
  const grown = unwrap(refitOptions(rules, duel, 2, [0, 1, null, null]));
  expect([duel.rounds, four.rounds, short.rounds, grown.rounds]).toEqual([15, 8, 3, 8]);
});

test('a table whose middle is buried goes without the hill, and is refused for Hold the Ground', () => {
  const map = {
    obstacles: [
      [
        [18, 12],
        [30, 12],
        [30, 24],
        [18, 24],
      ],
    ],
  };
  expect(unwrap(configureGame(rules, { map }, 2, 'standard'))).toMatchObject({
    hill: false,
    mustScore: true,
    noRunning: true,
  });
  expect(configureGame(rules, { map }, 2, 'ground').error.code).toBe('place-buried');
});

test('where a side must score, 0–0 is a draw however near the centre a tank stands', () => {
  const last = (request, scores) =>
    act(
      position(
        [
          [0, pirate, 24, 18],
          [1, pirate, 44, 4],
        ],
        { ...under(request), round: 12, active: 1, scores },
      ),
      END,
    ).outcome;
  expect(last({}, [0, 0])).toMatchObject({ result: 'win', winner: 0 });
  expect(last({ mustScore: true }, [0, 0])).toEqual({ result: 'draw', seats: [0, 1], reason: 'no-score' });
  expect(last({ mustScore: true }, [5, 5])).toMatchObject({ result: 'win', winner: 0 });
});

describe('no running', () => {
  const turnOf = (scores, request = { noRunning: true }) =>
    act(duel({ ...medium(), damage: 1 }, giant(8), 10, { ...under(request), scores, active: 1 }), END);
  const back = drive(0, ['straight', -3]);
  const scoresAfter = (state, ...intents) => {
    const last = intents.reduce((next, intent) => act(next, intent), state);
    return (last.active === 0 ? act(last, END) : last).scores;
  };

  test('costs a leader who backs away a sixth of the budget, down to 0', () => {
    expect([scoresAfter(turnOf([25, 5]), back), scoresAfter(turnOf([4, 2]), back)]).toEqual([
      [8, 5],
      [0, 2],
    ]);
  });

  test('costs nothing to one who attacks, stays, does not lead, or plays by the book', () => {
    expect([
      scoresAfter(turnOf([25, 5]), attack(), back),
      scoresAfter(turnOf([25, 5])),
      scoresAfter(turnOf([5, 5]), back),
      scoresAfter(turnOf([25, 5], {}), back),
    ]).toEqual([
      [25, 5],
      [25, 5],
      [5, 5],
      [25, 5],
    ]);
  });
});

describe('Hold the Ground', () => {
  const ground = (tanks) => position(tanks, under({ goal: 'ground' }));

  test('more tanks hold a place, whatever their size, and level numbers hold nothing', () => {
    const tanks = [
      [0, giant(8), 22, 18],
      [1, light, 26, 17],
      [1, light, 26, 19],
    ];
    const holders = [1, 2, 3]
      .map((count) => ground(tanks.slice(0, count)))
      .map((state) => holderOf(state, objectivesOf(state.options)[1]));
    expect(holders).toEqual([0, null, 1]);
  });

  test('each place scores as its holder’s turn starts', () => {
    const state = act(
      ground([
        [0, light, 24, 5],
        [0, light, 24, 31],
        [1, light, 24, 18],
      ]),
      END,
    );
    expect([state.scores, act(state, END).scores]).toEqual([
      [0, 10],
      [20, 10],
    ]);
  });

  test('a side scores a place once a round, whichever of its partners stand on it', () => {
    const [far, near] = [
      [0, light, 4, 4],
      [0, light, 22, 18],
    ];
    const scoreOfRound = (first, second) => {
      const start = {
        ...ground([first, [1, light, 44, 4], [2, light, 26, 18]]),
        sides: [0, 1, 0],
        active: 2,
      };
      const state = act(start, END);
      const moved = { ...state, tanks: state.tanks.with(0, ground([second]).tanks[0]) };
      return teamScore(act(act(moved, END), END), 0);
    };
    expect([scoreOfRound(far, far), scoreOfRound(far, near), scoreOfRound(near, far)]).toEqual([10, 10, 10]);
  });

  test.each(['normal', 'hard'])('%s drives onto a place', (strength) => {
    const state = ground([
      [0, light, 17, 5],
      [1, { ...light, move: 2 }, 46, 34],
    ]);
    const after = act(state, tankWars.bots[strength].chooseIntent(state, 0, seededDice('bot')));
    expect(holderOf(after, objectivesOf(state.options)[0])).toBe(0);
  });
});

describe('partners', () => {
  const sides = [0, 1, 0];

  test('cannot aim at each other, and a blast still catches one, for no score', () => {
    const state = position(
      [
        [0, medium('explosive-shell'), 10, 18],
        [1, medium(), 20, 18],
        [2, medium(), 20, 21],
      ],
      { sides },
    );
    expect(refusal(state, attack(0, 2))).toBe('not-an-enemy');
    const after = roll(state, attack(), 6, [2, 2], 3, 6, 1);
    expect([hitPoints(after), after.scores]).toEqual([
      [8, 7, 3],
      [2.5, 0, 0],
    ]);
  });

  test('add their scores at the round limit', () => {
    const tanks = [
      [0, pirate, 4, 4],
      [1, pirate, 24, 18],
      [2, pirate, 44, 30],
    ];
    const { outcome } = act(position(tanks, { sides, scores: [6, 10, 5], round: 12, active: 2 }), END);
    expect(outcome).toMatchObject({ result: 'win', winners: [0, 2] });
  });

  test('start at one end', () => {
    const ends = [0, 1, 2, 3].map((seat) => zoneOf(4, seat, { sides: [0, 1, 1, 0] }).left === 0);
    expect(ends).toEqual([true, false, false, true]);
  });
});

test('hard’s mix for standard has three classes or more, and every army of the bots is legal at any budget', () => {
  expect(
    new Set(
      MIXES.standard.flatMap(({ tanks }) =>
        buildArmy({ name: '', tanks }, 100).tanks.map((tank) => tank.class),
      ),
    ).size,
  ).toBeGreaterThanOrEqual(3);
  for (const budget of [25, 50, 100, 300]) {
    const mixed = Object.values(MIXES)
      .flat()
      .map(({ tanks }) => buildArmy({ name: 'Mixed', tanks }, budget));
    for (const army of [...mixed, ...DOCTRINE_IDS.map((id) => shippedArmy(id, budget))])
      expect([army.name, budget, checkArmy(army, budget).error]).toEqual([army.name, budget, undefined]);
  }
});

test('a bot that stands a hair inside a wall, and along it, still chooses a move', () => {
  const state = position([
    [0, medium(), 10, 1 - 5e-7],
    [1, medium(), 40, 18],
  ]);
  expect(tankWars.bots.normal.chooseIntent(state, 0, seededDice('bot')).type).toBe('move');
});

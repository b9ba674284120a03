import { playMatch, simulate } from '@tabletop-tanks/shared/analysis/simulate';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { PAGES } from '@tabletop-tanks/shared/games/pencil-battle/maps/pages';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { suggestFormation } from '@tabletop-tanks/shared/games/pencil-battle/rules/placing';
import { bunkerOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { fixedDice, inWords } from '../support';
import { act, band, move, optionsFor, point, position, refusal, rules, shoot } from './positions';

const place = (...tanks) => ({ type: 'place', tanks: tanks.map(point) });
const start = (request, dice = fixedDice(1)) =>
  rules.start(optionsFor({ tanks: [2, 1], ...request }), ['stub', 'stub'], dice);

describe('placing', () => {
  test('the loser of the toss places first, and the other plays first', () => {
    const second = act(start({}, fixedDice(2)), place([250, 100]));
    expect(second).toMatchObject({ active: 0, phase: 'placing' });
    expect(act(second, place([4, 4], [36, 212]))).toMatchObject({ active: 0, phase: 'fighting' });
  });

  test.each([
    [[[20, 50]], 'Place 2 tanks, not 1.'],
    [
      [
        [20, 50],
        [37, 80],
      ],
      'Tank 2 is outside your zone.',
    ],
    [
      [
        [3, 50],
        [20, 80],
      ],
      'Tank 1 is outside your zone.',
    ],
    [
      [
        [20, 50],
        [28, 50],
      ],
      'Tank 2 touches another tank.',
    ],
    [
      [
        [20, 50],
        [25, 108],
      ],
      'Tank 2 touches a bunker.',
    ],
    [
      [
        [20, 50],
        [20, 160],
      ],
      'Tank 2 touches a mountain.',
    ],
    [
      [
        [20, 50],
        [20, 200],
      ],
      'Tank 2 touches a lake.',
    ],
  ])('%j is refused', (tanks, message) => {
    const state = start({
      goal: 'bunker',
      map: {
        mountains: [
          [
            [0, 150],
            [40, 150],
            [20, 175],
          ],
        ],
        lakes: [
          [
            [0, 190],
            [40, 190],
            [20, 215],
          ],
        ],
      },
    });
    expect(inWords(pencilBattle, rules.decide(state, 0, place(...tanks), fixedDice()).error)).toBe(message);
  });

  test.each(Object.keys(PAGES))('on %s the suggested formation of 20 is legal for either side', (map) => {
    for (const defender of [null, 0, 1]) {
      const placed = [1, 2].reduce(
        (state) => act(state, { type: 'place', tanks: suggestFormation(state.options, state.active) }),
        start({ map, defender, tanks: [20, 20], goal: 'bunker' }),
      );
      expect(placed.tanks).toHaveLength(40);
    }
  });
});

test.each([
  ['a direction that is not a number', shoot(0, NaN), 'malformed'],
  ['an endless direction', shoot(0, Infinity), 'malformed'],
  ['a direction out of range', shoot(0, 361), 'malformed'],
  ['too much power', shoot(0, 0, 1.01), 'malformed'],
  ['negative power', move(0, 0, -0.1), 'malformed'],
  ['power as text', move(0, 0, '1'), 'malformed'],
  ['a tank that does not exist', shoot(9), 'no-such-tank'],
  ['the other side’s tank', shoot(3), 'not-your-tank'],
  ['a dead tank', shoot(1), 'tank-dead'],
  ['a tank that has acted', shoot(2), 'already-acted'],
  ['a defender’s move', move(0), 'defender-cannot-move'],
  ['placing again', place([20, 20]), 'already-placed'],
])('%s is refused, and rolls nothing', (_what, intent, code) => {
  const state = position({
    friends: [
      [50, 50],
      [50, 150],
    ],
    pace: 'all',
    defender: 0,
    state: { acted: [2] },
  });
  state.tanks[1].alive = false;
  expect(refusal(state, intent)).toBe(code);
});

test('nobody flicks before the tanks are placed', () => {
  expect(refusal(start(), shoot(0))).toBe('place-first');
});

test('a turn is one tank, or every tank in any order', () => {
  const after = (pace) => act(position({ pace, friends: [[50, 50]] }), move(1));
  expect([after('one').active, after('all').active, act(after('all'), move(0)).active]).toEqual([1, 0, 1]);
});

describe('goals', () => {
  test('killing the bunker wins, and one’s own is not hurt', () => {
    expect(act(position({ goal: 'bunker', own: [200, 108] }), shoot(0)).outcome).toEqual({
      result: 'win',
      winner: 0,
      reason: 'bunker',
    });
    expect(act(position({ goal: 'bunker', own: [50, 108] }), shoot(0, 180)).outcome).toBeNull();
    expect(act(position({ goal: 'tanks', own: [200, 108] }), shoot(0)).outcome).toBeNull();
  });

  test.each(['tanks', 'bunker'])('with the goal %s, a side with no tanks loses, even by drowning', (goal) => {
    expect(act(position({ goal, enemies: [[100, 100]] }), shoot(0)).outcome).toMatchObject({ winner: 0 });
    expect(act(position({ goal, map: { lakes: [band(70, 80)] } }), move(0, 0, 0.5)).outcome).toMatchObject({
      winner: 1,
    });
  });
});

test('the defender places anywhere in its half, plays second, has the long pencil and the only bunker', () => {
  const state = start({ defender: 1, goal: 'bunker' }, fixedDice());
  expect([state.active, state.pencils, bunkerOf(state.options, 0)]).toEqual([1, ['stub', 'long'], null]);
  expect(refusal(state, place([142, 50]))).toBe('bad-placement');
  expect(act(act(state, place([143, 50])), place([20, 20], [20, 40])).active).toBe(0);
  expect(optionsFor({ defender: 1 }).tanks).toEqual([5, 5]);
});

describe('after 40 rounds with no loss', () => {
  const end = (rest) => act(position({ state: { quietTurns: 79 }, ...rest }), shoot(0, 90, 0.1)).outcome;

  test('the defender wins, or else more tanks, or else the tank nearest the centre', () => {
    expect(end({ defender: 1, friends: [[50, 50]] })).toEqual({
      result: 'win',
      winner: 1,
      reason: 'round-limit',
    });
    expect(
      end({
        enemies: [
          [250, 20],
          [250, 40],
        ],
      }),
    ).toMatchObject({ winner: 1 });
    expect(end({})).toMatchObject({ winner: 0 });
    expect(end({ enemies: [[229, 116]] })).toMatchObject({ result: 'draw' });
  });

  test('a turn earlier play goes on, and a loss starts the count again', () => {
    expect(end({ state: { quietTurns: 78 } })).toBeNull();
    expect(
      end({
        enemies: [
          [50, 110],
          [250, 20],
        ],
      }),
    ).toBeNull();
  });
});

test.each([
  [
    {
      mountains: [
        [
          [60, 60],
          [90, 90],
          [90, 60],
          [60, 95],
        ],
      ],
    },
    'page.mountains.0: must enclose an area, and not cross itself',
  ],
  [
    {
      lakes: [
        [
          [60, 60],
          [300, 90],
          [90, 60],
        ],
      ],
    },
    'page.lakes.0.1.0',
  ],
  [{ lakes: [[]] }, 'page.lakes.0'],
  [{ rivers: [] }, 'no field called “page.rivers”'],
  [{ version: 2, rivers: [] }, 'format version 2'],
  [
    {
      bunkers: [
        [200, 100],
        [265, 108],
      ],
    },
    'The bunker of side 1',
  ],
  [
    {
      bunkers: [
        [100, 100],
        [265, 108],
      ],
      lakes: [
        [
          [0, 0],
          [45, 0],
          [45, 216],
          [0, 216],
        ],
      ],
    },
    'no room',
  ],
])('the page %j is refused', (map, cause) => {
  expect(inWords(pencilBattle, configureGame(rules, { map }, 2).error)).toContain(cause);
});

describe('bots', () => {
  const combinations = [
    [1, 1],
    [5, 5],
    [3, 12],
  ].flatMap((tanks) =>
    ['one', 'all'].flatMap((pace) =>
      ['tanks', 'bunker'].flatMap((goal) =>
        [null, 0, 1].map((defender) => ({ tanks, pace, goal, defender })),
      ),
    ),
  );

  test.each(combinations.map((request, index) => [request, Object.keys(PAGES)[index % 7]]))(
    'finish %j on %s, and never drown',
    (request, map) => {
      const { outcome, entries } = playMatch(pencilBattle, {
        options: optionsFor({ ...request, map }),
        seats: ['normal', 'easy'],
        seed: 'scenarios',
      });
      expect(outcome.result).toBe('win');
      expect(entries.flatMap(({ events }) => events).filter(({ type }) => type === 'drowned')).toEqual([]);
    },
  );

  test('go round a long mountain to reach a defender behind it', () => {
    const options = optionsFor({
      map: {
        mountains: [
          [
            [120, 0],
            [140, 0],
            [140, 175],
            [120, 175],
          ],
        ],
      },
      tanks: [1, 1],
      defender: 1,
    });
    const wins = ['a', 'b', 'c', 'd'].map(
      (seed) => playMatch(pencilBattle, { options, seats: ['normal', 'random'], seed }).outcome,
    );
    expect(wins).toEqual(wins.map(() => ({ result: 'win', winner: 0, reason: 'last-standing' })));
  });

  test('normal beats easy more often than not', () => {
    expect(
      simulate(
        pencilBattle,
        { options: optionsFor({ tanks: [3, 3] }), seats: ['normal', 'easy'], seed: '1' },
        20,
      ).wins[0],
    ).toBeGreaterThan(12);
  });
});

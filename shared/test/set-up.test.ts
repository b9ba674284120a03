import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { dullDice, inWords } from './support';

const causeOf = (module, ...setUp) => inWords(module, configureGame(module.rules, ...setUp).error);

describe.each(Object.entries(games))('%s', (_id, module) => {
  const { rules } = module;

  test('no preset means classic, which has no options, and a request goes on top of a preset', () => {
    expect(rules.presets.classic.options).toEqual({});
    expect(configureGame(rules, {}, 2)).toEqual(rules.configure({}, 2));
    expect(unwrap(configureGame(rules, { first: 1 }, 2, 'standard'))).toMatchObject({
      ...rules.presets.standard.options,
      first: 1,
    });
  });

  test('there is a five-minute preset', () => {
    expect(Object.values(rules.presets).map(({ minutes }) => minutes)).toContain(5);
  });

  test.each([
    [[{}, 2, 'constructor'], /no preset called “constructor”. Choose from standard, .*classic/],
    [[{ teams: [1, 1] }, 2], /at least two sides/],
    [[{ teams: [0, 0, 0, 0] }, 4], /at least two sides/],
    [[{ teams: [0, 1] }, 3], /“teams” needs one entry for each of the 3 seats, not 2/],
    [[{ teams: [0, 7] }, 2], /teams/],
    [[{ handicaps: [null] }, 2], /“handicaps” needs one entry for each of the 2 seats, not 1/],
    [[{ handicaps: [{ wings: 2 }, null] }, 2], /wings/],
  ])('%j is refused with the cause', (setUp, cause) => {
    expect(causeOf(module, ...setUp)).toMatch(cause);
  });
});

test.each([
  ['table-tank', { goal: 'headquarters', map: 'millpond' }, /no headquarters for base 1/],
  ['tank-wars', { goal: 'ground', map: 'the-wall', handicaps: [{ budget: 5 }, null] }, /budget/],
  [
    'tank-wars',
    {
      goal: 'ground',
      map: {
        obstacles: [
          [
            [18, 12],
            [30, 12],
            [30, 24],
            [18, 24],
          ],
        ],
      },
    },
    /cover marked place 2/,
  ],
  ['pencil-battle', { teams: [0, 2] }, /two sides/],
])('%s refuses %j', (game, request, cause) => {
  expect(causeOf(games[game], request, 2)).toMatch(cause);
});

describe('a handicap', () => {
  const optionsOf = (game, request, seats = 2) =>
    unwrap(configureGame(games[game].rules, request, seats, 'standard'));
  const placed = (options, seats) =>
    playMatch(games['pencil-battle'], { options, seats, seed: 'handicap' }).last;

  test('gives a Table Tank seat its own revivals and starting level', () => {
    const options = optionsOf('table-tank', { first: 0, handicaps: [null, { revivals: 6, level: 3 }] });
    expect(games['table-tank'].rules.start(options, [null, null], dullDice).players).toMatchObject([
      { revivals: 3, level: 2 },
      { revivals: 6, level: 3 },
    ]);
  });

  test('gives a Tank Wars seat its own budget, which bots spend', () => {
    const { rules, bots } = games['tank-wars'];
    const options = optionsOf('tank-wars', { handicaps: [{ budget: 200 }, null] });
    const army = bots.normal.chooseLoadout(options, dullDice, 0);
    expect([0, 1].map((seat) => rules.checkLoadout(options, army, seat).error?.code)).toEqual([
      undefined,
      'over-budget',
    ]);
  });

  test('gives a Pencil Battle seat its own tanks, where partners otherwise split the platoon', () => {
    const options = optionsOf(
      'pencil-battle',
      { teams: [0, 1, 0], handicaps: [null, { tanks: 2 }, null] },
      3,
    );
    const { tanks } = placed(options, ['easy', 'easy', 'easy']);
    expect(tanks.map(({ seat }) => seat).sort()).toEqual([0, 0, 0, 1, 1, 2, 2]);
  });
});

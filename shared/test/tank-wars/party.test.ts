import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { judgeLoadout, judgeOrder, judgeRound, judgeState } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { harmInReach, targetOf } from '@tabletop-tanks/shared/games/tank-wars/party/attacks';
import { armyOf, PARTY_DESIGNS } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import { returnSpots } from '@tabletop-tanks/shared/games/tank-wars/party/table';
import { gapOf } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { meanBy, range } from 'es-toolkit';
import { loadedDice } from '@tabletop-tanks/shared/solo/lesson';
import { inWords } from '../support';
import { depart, duel, medium, refusal, rules, superHeavy } from './positions';

const optionsOf = (count, request = {}) => unwrap(configureGame(rules, request, count, 'party'));
const startOf = (designs, request) =>
  rules.start(optionsOf(designs.length, request), designs.map(armyOf), loadedDice(1));

/** With every die at 4, its hit takes 4 hit points off another like it, and two hits destroy it. */
const gunner = (...specialties) => ({ ...medium(...specialties), range: 5 });
const killer = (...specialties) => ({ ...gunner(...specialties), damage: 6 });

/** Each tank is `[design, x, y, heading?]`. The table has no obstacles unless some are given. */
function position(tanks, { obstacles = [], ...request } = {}) {
  const start = startOf(
    tanks.map(([design]) => design),
    request,
  );
  return {
    ...start,
    options: { ...start.options, map: { ...start.options.map, obstacles } },
    tanks: tanks.map(([, x, y, heading = 0], seat) => ({ ...start.tanks[seat], pose: { x, y, heading } })),
  };
}

const fire = (target) => ({ type: 'order', target });
const drive = (length, target) => ({ type: 'order', path: [{ steer: 'straight', length }], target });

/** `intents` has one for each seat, or null for a seat that gave no order. */
function play(state, intents, dice = loadedDice(4)) {
  const orders = intents.flatMap((intent, seat) => (intent ? [{ seat, by: 'person', intent }] : []));
  const { events } = unwrap(judgeRound(rules, state, orders, dice));
  const all = (type) => events.filter((event) => event.type === type);
  return { ...applyEvents(rules, state, events), events, all, points: all('scored')[0].points };
}

const WALL = [
  [
    [22, 10],
    [23, 10],
    [23, 14],
    [22, 14],
  ],
];

describe('the table', () => {
  test.each(range(2, 9))(
    'of %i seats starts soundly, and gives everyone a target by the second round',
    (count) => {
      const start = startOf(Array(count).fill(PARTY_DESIGNS.bombard));
      expect(judgeState(rules, start.options, start, count).error).toBeUndefined();
      const driven = play(start, Array(count).fill(drive(6)), loadedDice(1));
      expect(driven.all('bumped')).toEqual([]);
      expect(range(count).map((seat) => targetOf(driven, seat))).not.toContain(null);
      expect(returnSpots(count).length).toBeGreaterThanOrEqual(2 * count);
    },
  );

  test('a position with two tanks on one spot, or one off the table, is refused', () => {
    const start = startOf([gunner(), gunner()]);
    for (const pose of [start.tanks[1].pose, { x: 4, y: 4, heading: 0 }]) {
      const tanks = start.tanks.with(0, { ...start.tanks[0], pose });
      expect(judgeState(rules, start.options, { ...start, tanks }, 2).error.code).toBe('impossible-position');
    }
  });

  test('a match in turns cannot ask for a round table, or take an order', () => {
    expect(configureGame(rules, { arena: 12 }, 2).ok).toBe(false);
    expect(refusal(duel(medium(), medium()), fire(1))).toBe('party-only');
  });
});

describe('a loadout', () => {
  const judge = (...tanks) => judgeLoadout(rules, optionsOf(3), { tanks }, 0);

  test('may be a shipped design, and there is no default', () => {
    for (const design of Object.values(PARTY_DESIGNS)) expect(judge(design).ok).toBe(true);
    expect(judgeLoadout(rules, optionsOf(3), undefined, 0).ok).toBe(false);
  });

  test.each([
    [[gunner(), gunner()], 'exactly one tank to a party, not 2'],
    [[superHeavy()], 'too big for a party'],
    [[medium()], 'Range goes up to 9 in'],
    [[{ ...gunner(), armor: 5 }], 'Armor goes up to 4D6'],
    [[{ ...gunner(), class: 'heavy', damage: 9 }], 'Damage goes up to 8D6'],
    [[{ ...gunner('close-combat-weapon'), class: 'heavy', damage: 17 }], 'Damage goes up to 15D6'],
    [[{ ...gunner('automatic-fire'), class: 'heavy' }], 'over the budget of 40'],
    ...['smoke-launcher', 'shield-generator', 'emp'].map((each) => [[gunner(each)], 'no Smoke Launchers']),
  ])('is refused with its cause (%#)', (tanks, words) => {
    expect(inWords(tankWars, judge(...tanks).error)).toContain(words);
  });
});

describe('an order', () => {
  const state = position(
    [
      [gunner(), 19, 12],
      [gunner(), 19, 15],
      [gunner(), 32, 18],
    ],
    { obstacles: WALL, teams: [0, 0, 1] },
  );

  test.each([
    [0, drive(7), 'path-too-long'],
    [0, drive(5), 'path-blocked'],
    [2, drive(5), 'path-blocked'],
    [0, fire(0), 'not-an-enemy'],
    [0, fire(1), 'not-an-enemy'],
    [0, fire(3), 'not-an-enemy'],
    [0, { type: 'end-turn' }, 'party-order'],
  ])('of seat %i is refused: %j', (seat, intent, code) => {
    expect(judgeOrder(rules, state, seat, intent).error.code).toBe(code);
  });

  test('stays legal when its target resigns, whose tank goes for good', () => {
    const left = depart(
      position([
        [killer(), 20, 12],
        [gunner(), 23, 12],
        [gunner(), 26, 12],
      ]),
      1,
      'resign',
    );
    const after = play(left, [fire(1), null, null]);
    expect(after.all('aimed')).toMatchObject([{ tank: 0, target: 2 }]);
    expect(after.tanks.map(({ status }) => status)).toEqual(['alive', 'withdrawn', 'alive']);
  });

  test('that is missing leaves the tank standing, and its gun silent', () => {
    const after = play(
      position([
        [gunner(), 20, 12],
        [gunner(), 24, 12],
      ]),
      [null, null],
    );
    expect(after.events.map(({ type }) => type)).toEqual(['scored']);
  });
});

describe('driving', () => {
  const xs = (state) => state.tanks.map(({ pose }) => pose.x);
  const MISS = loadedDice(1);

  test('two that meet stop after the same share of their paths', () => {
    const after = play(
      position([
        [gunner(), 20, 12],
        [gunner(), 26.5, 12, 180],
      ]),
      [drive(6), drive(3)],
      MISS,
    );
    expect(xs(after)).toEqual([23, 25]);
    expect(after.all('bumped').map(({ share }) => share)).toEqual([0.5, 0.5]);
    expect(after.all('moved').map(({ path }) => path[0].length)).toEqual([3, 1.5]);
  });

  test('a tank that stands still blocks, and one that has driven off does not', () => {
    const state = position([
      [gunner(), 20, 12],
      [gunner(), 24, 12],
    ]);
    expect(xs(play(state, [drive(4), null], MISS))).toEqual([22, 24]);
    expect(xs(play(state, [drive(4), drive(4)], MISS))).toEqual([24, 28]);
  });

  test('a tank that is rammed from behind drives on', () => {
    const after = play(
      position([
        [gunner(), 20, 12],
        [gunner(), 23, 12],
      ]),
      [drive(6), drive(2)],
      MISS,
    );
    expect([after.all('bumped').map(({ tank }) => tank), xs(after)[1]]).toEqual([[0], 25]);
  });

  test('a tank that cannot start has a bump and no drive', () => {
    const after = play(
      position([
        [gunner(), 20, 12],
        [gunner(), 22, 12],
      ]),
      [drive(4), null],
      MISS,
    );
    expect([after.all('moved'), after.all('bumped')]).toEqual([[], [{ type: 'bumped', tank: 0, share: 0 }]]);
  });
});

describe('attacking', () => {
  test('the named target if it is in reach after the drives, and otherwise the nearest', () => {
    const state = position([
      [gunner(), 20, 12],
      [gunner(), 20, 15],
      [gunner(), 26, 12],
    ]);
    const targetAfter = (intent) => play(state, [fire(2), null, intent]).all('aimed')[0].target;
    expect([targetAfter(null), targetAfter(drive(3))]).toEqual([2, 1]);
  });

  test.each([
    ['light', 4],
    ['medium', 3],
    ['heavy', 1],
  ])('a %s is hit on %i', (kind, needed) => {
    const state = position([
      [gunner(), 20, 12],
      [{ ...gunner(), class: kind }, 24, 12],
    ]);
    const hits = (face) => play(state, [fire(1), null], loadedDice(face)).all('aimed')[0].hit;
    expect(range(1, 7).filter(hits)).toEqual(range(needed, 7));
  });

  test('a wound scores 1 and lasts, and a bounce scores nothing', () => {
    const after = play(
      position([
        [gunner(), 20, 12],
        [{ ...gunner(), damage: 1 }, 24, 12],
      ]),
      [fire(1), fire(0)],
    );
    expect([after.points, after.tanks.map(({ hitPoints }) => hitPoints)]).toEqual([
      [1, 0],
      [8, 4],
    ]);
  });

  test('two can destroy each other, and both come back whole and far apart', () => {
    const after = play(
      position([
        [killer(), 20, 12],
        [killer(), 24, 12],
      ]),
      [fire(1), fire(0)],
    );
    expect(after.all('scored')).toMatchObject([{ points: [2, 2], kills: [1, 1], losses: [1, 1] }]);
    expect(after.tanks).toMatchObject(Array(2).fill({ status: 'alive', hitPoints: 8 }));
    expect(gapOf(...after.tanks)).toBeGreaterThan(10);
  });

  test('all who hurt a tank that is destroyed score the kill, and it is destroyed once', () => {
    const state = position([
      [gunner(), 20, 12],
      [gunner(), 24, 12],
      [gunner(), 28, 12],
      [killer(), 24, 8],
    ]);
    const after = play(state, [fire(1), null, fire(1), fire(1)]);
    expect([after.points, after.all('destroyed').length]).toEqual([[3, 0, 3, 3], 1]);
  });
});

describe('specialties', () => {
  const attackWith = (design, options) =>
    play(
      position(
        [
          [design, 20, 12],
          [gunner(), 25, 12],
        ],
        options,
      ),
      [fire(1), null],
    );
  const diceIn = (after) => after.all('struck').map(({ damage }) => damage.length);

  test('a rocket goes with each of the first two hits', () => {
    let state = position([
      [{ ...gunner('rocket'), damage: 1 }, 20, 12],
      [{ ...gunner(), armor: 4 }, 25, 12],
    ]);
    const dice = [4, 1, 4, 4].map((face) => diceIn((state = play(state, [fire(1), null], loadedDice(face)))));
    expect(dice).toEqual([[3], [], [3], [1]]);
  });

  test('Automatic Fire attacks twice', () => {
    expect(attackWith(gunner('automatic-fire')).all('scored')).toMatchObject([
      { points: [3, 0], kills: [1, 0] },
    ]);
  });

  test('an Artillery Cannon fires over obstacles, with two more dice', () => {
    expect(diceIn(attackWith(gunner(), { obstacles: WALL }))).toEqual([]);
    expect(diceIn(attackWith(gunner('artillery-cannon'), { obstacles: WALL }))).toEqual([4]);
  });

  test('a blast has half the dice, and spares the side that fired', () => {
    const tanks = [
      [killer('explosive-shell'), 21, 12],
      [gunner(), 24, 12],
      [gunner(), 27, 12],
      [gunner(), 24, 9],
    ];
    const after = play(position(tanks, { teams: [0, 1, 1, 0] }), [fire(1), null, null, null]);
    expect([after.all('struck').map(({ victim }) => victim), diceIn(after)]).toEqual([
      [1, 2],
      [6, 3],
    ]);
  });

  test('a Close Combat Weapon strikes the tank that it bumps into', () => {
    const state = position([
      [{ ...gunner('close-combat-weapon'), move: 12, damage: 7 }, 17, 12],
      [gunner(), 26.1, 12],
    ]);
    expect(play(state, [fire(1), null]).all('aimed')).toEqual([]);
    expect(play(state, [drive(12), null]).all('aimed')).toMatchObject([{ weapon: 'close', target: 1 }]);
  });

  test.each(Object.keys(PARTY_DESIGNS))('the odds that are shown for %s are those of the dice', (id) => {
    const state = position([
      [PARTY_DESIGNS[id], 20, 12],
      [PARTY_DESIGNS.bombard, 25, 12],
    ]);
    const dice = seededDice(id);
    const kills = meanBy(range(1000), () => play(state, [fire(1), null], dice).all('destroyed').length);
    expect(Math.abs(kills - harmInReach([state, 0, 1]).kill)).toBeLessThan(0.05);
  });
});

describe('the ring', () => {
  const tanks = [
    [gunner(), 17, 18],
    [killer(), 30, 18, 180],
    [gunner(), 24, 29],
  ];

  test('scores 3 for a tank that is alone on it after the drives, even if it is then destroyed', () => {
    const after = play(position(tanks), [drive(6), fire(0), null]);
    expect(after.all('held')).toMatchObject([{ seat: 0 }]);
    expect(
      after
        .all('scored')[0]
        .causes.map(({ cause }) => inWords(tankWars, { code: `points-${cause}`, params: {} })),
    ).toEqual(['kill', 'the ring', 'wound', 'lost tank']);
    expect(after.all('scored')[0]).toMatchObject({ points: [3 + 1 - 1, 3, 0], losses: [1, 0, 0] });
  });

  test('scores nothing for two enemies, and once for two partners', () => {
    const held = (request) => play(position(tanks, request), [drive(4), drive(4), null]).all('held');
    expect(held()).toEqual([]);
    expect(held({ teams: [0, 0, 1] })).toMatchObject([{ seat: 1 }]);
  });
});

test.each([
  [2, 'hard'],
  [5, 'easy'],
  [8, 'normal'],
  [8, 'random'],
])(
  'a party of %i %s bots gives legal orders with hints, and leaves a sound position after each round',
  (count, strength) => {
    const [dice, bot, options] = [seededDice(strength), tankWars.bots[strength], optionsOf(count)];
    let state = rules.start(
      options,
      range(count).map(() => bot.chooseLoadout(options, dice)),
      dice,
    );
    for (const round of range(1, 9)) {
      expect([state.party.round, judgeState(rules, options, state, count).error]).toEqual([round, undefined]);
      const intents = range(count).map((seat) => bot.chooseIntent(state, seat, dice, 0.1));
      expect(inWords(tankWars, tankWars.coach.explain(state, intents[0], 0))).toMatch(/^[A-Z].+\.$/);
      const { events } = play(state, intents, dice);
      expect(events.map((event) => rules.schemas.event.parse(event))).toEqual(events);
      state = applyEvents(rules, state, events);
    }
    expect(state.outcome.reason).toBe('points');
  },
);

import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { attackRefusal } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { blowsOf } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { SPECIALTY_IDS, withSpecialties } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { oddsOfBlow } from '@tabletop-tanks/shared/games/tank-wars/rules/odds';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import {
  act,
  attack,
  drive,
  duel,
  hitPoints,
  medium,
  pirate,
  position,
  refusal,
  roll,
  superHeavy,
  WALL,
} from './positions';

test('damage less armor comes off the hit points, and scores', () => {
  expect(roll(duel(pirate, pirate), attack(), 4, [5, 5, 4], [3, 2, 2])).toMatchObject({
    tanks: [{}, { hitPoints: 1 }],
    scores: [21.875, 0],
  });
});

test('damage is never below 0, and scores no more than the hit points there were', () => {
  expect(hitPoints(roll(duel(pirate, pirate), attack(), 6, [1, 1, 1], [6, 6, 6]))).toEqual([8, 8]);
  expect(roll(duel(pirate, pirate), attack(), 6, [6, 6, 6], [1, 1, 1])).toMatchObject({
    scores: [25, 0],
    outcome: { winner: 0, reason: 'last-standing' },
  });
});

test('a Super Heavy is hit on 3, and smoke takes 1 off', () => {
  const hits = (target, inSmoke, face) =>
    act(
      position([
        [0, pirate, 10, 18],
        [1, target, 20, 18, { inSmoke }],
      ]),
      attack(),
      { roll: () => face },
    ).events[0].hit;
  expect([
    hits(superHeavy(), false, 3),
    hits(superHeavy(), true, 3),
    hits(medium(), true, 4),
    hits(medium(), false, 3),
  ]).toEqual([true, false, false, false]);
});

test('range is base to base', () => {
  expect([14, 14.01].map((gap) => attackRefusal(duel(pirate, pirate, gap), attack())?.code)).toEqual([
    undefined,
    'out-of-range',
  ]);
});

test('obstacles block sight, and tanks do not', () => {
  expect(
    refusal(
      position(
        [
          [0, pirate, 20, 18],
          [1, pirate, 28, 18],
        ],
        { map: WALL },
      ),
      attack(),
    ),
  ).toBe('out-of-sight');
  expect(
    attackRefusal(
      position([
        [0, pirate, 10, 18],
        [1, pirate, 20, 18],
        [1, superHeavy(), 15, 18],
      ]),
      attack(),
    ),
  ).toBeNull();
});

test('a tank attacks once, and moves before or after all its attacks', () => {
  const fired = roll(duel(superHeavy(), pirate), attack(), 1);
  expect(refusal(roll(fired, attack(), 1), attack())).toBe('no-attack-left');
  const withReserve = position([
    [0, superHeavy(), 10, 18, { shots: 1 }],
    [1, pirate, 20, 18],
    [0, pirate, 5, 5],
  ]);
  expect(refusal(act(withReserve, drive(0, ['straight', 1])), attack())).toBe('moved-after-attack');
  expect(attackRefusal(act(duel(pirate, pirate), drive(0, ['straight', 1])), attack())).toBeNull();
});

test.each([
  [attack(0, 2), 'not-an-enemy'],
  [attack(0, 3), 'not-an-enemy'],
  [attack(0, 9), 'not-an-enemy'],
  [attack(1, 0), 'not-your-tank'],
  [attack(9, 1), 'not-your-tank'],
  [attack(0, 1, { weapon: 'close' }), 'no-such-weapon'],
])('%j is refused, and rolls nothing', (intent, code) => {
  expect(
    refusal(
      position([
        [0, pirate, 10, 18],
        [1, pirate, 20, 18],
        [0, pirate, 10, 22],
        [1, pirate, 14, 14, { status: 'wreck' }],
      ]),
      intent,
    ),
  ).toBe(code);
});

describe('the odds', () => {
  const oddsIn = (state, intent) =>
    blowsOf(state, intent).map((blow) => oddsOfBlow(state, blow, intent.target));

  test.each([
    ['on a Pirate', {}, [], false, [0.2268, 0.0179, 0.8382]],
    ['with a rocket', {}, [], true, [0.4547, 0.2298, 3.5756]],
    ['in smoke', { inSmoke: true }, [], false, [0.1512, 0.012, 0.5588]],
    [
      'behind a 2D6 shield, with a rocket',
      {},
      [[1, medium('shield-generator'), 23, 18]],
      true,
      [0.2318, 0.0417, 1.08],
    ],
  ])('of a Pirate’s attack %s are exact', (_what, target, others, rocket, expected) => {
    const [{ damage, kill, meanDamage }] = oddsIn(
      position([[0, pirate, 10, 18], [1, pirate, 20, 18, target], ...others]),
      attack(0, 1, { rocket }),
    );
    expect([damage, kill, meanDamage].map((value) => Number(value.toFixed(4)))).toEqual(expected);
  });

  test('agree with simulated attacks, for every tank that a blow lands on', () => {
    const TRIALS = 1500;
    const cases = fc.record({
      specialties: fc.subarray(
        SPECIALTY_IDS.filter((id) => id !== 'emp'),
        { minLength: 1, maxLength: 2 },
      ),
      damage: fc.integer({ min: 2, max: 7 }),
      armor: fc.integer({ min: 1, max: 4 }),
      left: fc.integer({ min: 1, max: 8 }),
      inSmoke: fc.boolean(),
      hasShield: fc.boolean(),
    });
    fc.assert(
      fc.property(cases, ({ specialties, damage, armor, left, inSmoke, hasShield }) => {
        const state = position([
          [0, withSpecialties({ ...superHeavy(), damage }, specialties), 10, 18],
          [1, { ...medium(), armor }, 13.2, 18, { inSmoke, hitPoints: left }],
          [1, medium(), 16, 18],
          [1, hasShield ? medium('shield-generator') : medium(), 18.5, 20],
        ]);
        const intent = attack(0, 1, {
          rocket: specialties.includes('rocket') && !attackRefusal(state, attack(0, 1, { rocket: true })),
        });
        const dice = seededDice('odds');
        const results = range(TRIALS).map(() => hitPoints(act(state, intent, dice)));
        blowsOf(state, intent).forEach(({ victim }, index) => {
          const odds = oddsIn(state, intent)[index];
          const share = (accept) => results.filter((after) => accept(after[victim])).length / TRIALS;
          for (const [seen, chance] of [
            [share((after) => after < state.tanks[victim].hitPoints), odds.damage],
            [share((after) => after === 0), odds.kill],
          ]) {
            expect(Math.abs(seen - chance)).toBeLessThan(
              4 * Math.sqrt((chance * (1 - chance)) / TRIALS) + 1 / TRIALS,
            );
          }
        });
      }),
      { seed: 2, numRuns: 25 },
    );
  });
});

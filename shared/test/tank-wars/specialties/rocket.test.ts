import { attack, duel, hitPoints, medium, pirate, position, refusal, roll } from '../positions';

const ROCKET = attack(0, 1, { rocket: true });

test('a rocket that misses is not spent', () => {
  expect(roll(duel(pirate, pirate), ROCKET, 2).tanks[0].rockets).toBe(2);
});

test('a hit adds 2D6 and spends one, but only if it was declared', () => {
  const state = roll(duel(pirate, pirate), ROCKET, 4, [1, 1, 1, 2, 2], [1, 1, 1]);
  expect([state.tanks[0].rockets, hitPoints(state)[1]]).toEqual([1, 4]);
  expect(roll(duel(pirate, pirate), attack(), 4, [1, 1, 1], [1, 1, 1]).tanks[0].rockets).toBe(2);
});

test('there is no third rocket, and none without the specialty', () => {
  expect(
    refusal(
      position([
        [0, pirate, 10, 18, { rockets: 0 }],
        [1, pirate, 20, 18],
      ]),
      ROCKET,
    ),
  ).toBe('no-rocket');
  expect(refusal(duel(medium(), pirate), ROCKET)).toBe('no-rocket');
});

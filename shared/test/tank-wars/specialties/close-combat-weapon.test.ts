import { attack, duel, hitPoints, medium, pirate, position, refusal, roll, superHeavy } from '../positions';

const brawler = { ...medium('close-combat-weapon'), damage: 5 };
const CLOSE = attack(0, 1, { weapon: 'close' });

test('it reaches half an inch, whatever the Range, and rolls accuracy and its own dice', () => {
  expect(hitPoints(roll(duel(brawler, medium(), 2.5), attack(), 4, [1, 1, 1, 1, 1], [1]))[1]).toBe(4);
  expect(refusal(duel(brawler, medium(), 2.51), attack())).toBe('out-of-range');
  expect(refusal(duel(brawler, medium(), 2.5), attack(0, 1, { weapon: 'gun' }))).toBe('no-such-weapon');
});

test('it needs line of sight, even beside Artillery', () => {
  const map = {
    obstacles: [
      [
        [23.9, 10],
        [24.1, 10],
        [24.1, 26],
        [23.9, 26],
      ],
    ],
  };
  expect(
    refusal(
      position(
        [
          [0, superHeavy('close-combat-weapon', 'artillery-cannon'), 21.9, 18],
          [1, pirate, 25.1, 18],
        ],
        { map },
      ),
      CLOSE,
    ),
  ).toBe('out-of-sight');
});

test('a Super Heavy’s gun rolls 1 + points, and rockets and blasts work through the gun only', () => {
  const state = (specialty) =>
    duel({ ...superHeavy('close-combat-weapon', specialty), damage: 5 }, medium(), 3);
  expect(
    hitPoints(roll(roll(state('rocket'), CLOSE, 4, [1, 1, 1, 1, 1], [1]), attack(), 4, [1, 1, 1], [1]))[1],
  ).toBe(2);
  expect(refusal(state('rocket'), { ...CLOSE, rocket: true })).toBe('no-rocket');
  expect(hitPoints(roll(state('explosive-shell'), CLOSE, 4, [1, 1, 1, 1, 1], [1]))).toEqual([20, 4]);
});

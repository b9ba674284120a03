import { attack, hitPoints, medium, position, roll, superHeavy, WALL } from '../positions';

const bomber = medium('explosive-shell');

test('the blast catches every tank within 2, friends and the shooter too, each with its own roll of one die fewer', () => {
  const state = position([
    [0, bomber, 10, 18],
    [1, medium(), 14, 18],
    [0, medium(), 14, 22],
    [1, medium(), 18, 18],
    [1, medium(), 14, 13.9],
  ]);
  const after = roll(state, attack(), 4, [3, 3, 1], [2, 1], [3, 1], [4, 1]);
  expect(hitPoints(after)).toEqual([7, 3, 6, 5, 8]);
  expect(after.scores[0]).toBe((5 + 3) * 2.5);
});

test('a miss has no blast', () => {
  expect(
    hitPoints(
      roll(
        position([
          [0, bomber, 10, 18],
          [1, medium(), 13, 18],
        ]),
        attack(),
        3,
      ),
    ),
  ).toEqual([8, 8]);
});

test('obstacles give no shelter', () => {
  expect(
    hitPoints(
      roll(
        position(
          [
            [0, bomber, 12, 18],
            [1, medium(), 22, 18],
            [1, medium(), 26, 18],
          ],
          { map: WALL },
        ),
        attack(),
        4,
        [1, 1, 6],
        [6, 1],
      ),
    )[2],
  ).toBe(3);
});

test('a rocket’s dice count towards the blast', () => {
  const state = position([
    [0, superHeavy('explosive-shell', 'rocket'), 5, 18],
    [1, medium(), 14, 18],
    [1, medium(), 17, 18],
  ]);
  expect(hitPoints(roll(state, attack(0, 1, { rocket: true }), 4, [1, 1, 1, 1, 1], [1, 1, 1, 1]))).toEqual([
    20, 5, 6,
  ]);
});

test('one blast that takes the last tanks of all is a draw', () => {
  const state = position([
    [0, bomber, 10, 18, { hitPoints: 1 }],
    [1, medium(), 13, 18],
  ]);
  expect(roll(state, attack(), 4, [6, 6, 1], [6, 1]).outcome).toEqual({
    result: 'draw',
    seats: [0, 1],
    reason: 'all-destroyed',
  });
});

import { attack, hitPoints, medium, pirate, position, refusal, roll, WALL } from '../positions';

const acrossWall = (x) =>
  position(
    [
      [0, medium('artillery-cannon'), 20, 18],
      [1, pirate, x, 18],
    ],
    { map: WALL },
  );

test('it fires over an obstacle', () => {
  expect(hitPoints(roll(acrossWall(30), attack(), 4, [3, 3], [1, 1, 1]))[1]).toBe(5);
});

test('it still needs range', () => {
  expect(refusal(acrossWall(34.1), attack())).toBe('out-of-range');
});

import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { DOODLE, doodleFrom, doodleSchema, strokesOf } from '@tabletop-tanks/shared/protocol/doodle';
import { parse } from '@tabletop-tanks/shared/text/parse';
import { range } from 'es-toolkit';

const problemOf = (doodle) => parse(doodleSchema, doodle, 'doodle').error?.params.problem;
const dots = (count) => Array(count).fill('AA').join(' ');

test('a doodle is strokes of points on the grid', () => {
  expect(strokesOf('AA_B Ca')).toEqual([
    [
      { x: 0, y: 0 },
      { x: 63, y: 1 },
    ],
    [{ x: 2, y: 26 }],
  ]);
  expect(strokesOf('')).toEqual([]);
});

test.each(['', 'AA', dots(24), 'AB'.repeat(160), `${dots(23)} ${'AB'.repeat(137)}`])(
  '%j is within the limits',
  (doodle) => expect(problemOf(doodle)).toBeUndefined(),
);

test.each([
  [dots(25), /at most 24 strokes/],
  ['AB'.repeat(161), /at most 160 points/],
  ['AB'.repeat(5000), /at most 343 characters/],
  ...['A', 'AA  AA', ' AA', 'AA ', 'AA\n', '<svg/>', 'data:image/png', 'éé'].map((text) => [
    text,
    /pairs of letters/,
  ]),
  [[[1, 2]], /expected string/],
])('bad doodle %# is refused with its cause', (doodle, cause) => expect(problemOf(doodle)).toMatch(cause));

test('a circle keeps its shape in few points, and a tap stays a dot', () => {
  const circle = range(401).map((step) => ({
    x: 30 + 25 * Math.cos((step * Math.PI) / 200),
    y: 30 + 25 * Math.sin((step * Math.PI) / 200),
  }));
  const [ring, dot] = strokesOf(doodleFrom([circle, [{ x: 9.6, y: 70 }]]));
  expect(ring.length).toBeGreaterThan(12);
  expect(ring.length).toBeLessThan(40);
  for (const { x, y } of ring) expect(Math.abs(Math.hypot(x - 30, y - 30) - 25)).toBeLessThan(1);
  expect(dot).toEqual([{ x: 10, y: 63 }]);
});

test.each([1, 5, 24, 40])('a wild scribble of %i strokes is made to fit', (count) => {
  const dice = seededDice(`scribble ${count}`);
  const sketch = range(count).map(() =>
    range(300).map(() => ({ x: dice.roll(80) - 8, y: dice.roll(80) - 8 })),
  );
  const doodle = doodleFrom(sketch);
  expect(problemOf(doodle)).toBeUndefined();
  expect(strokesOf(doodle)).toHaveLength(Math.min(count, DOODLE.strokes));
});

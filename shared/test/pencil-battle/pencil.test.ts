import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { drawStroke } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { judgeLine } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import { bearing, distance } from '@tabletop-tanks/shared/geometry/point';
import { lengthOf, segmentsOf } from '@tabletop-tanks/shared/geometry/polyline';
import { fixedDice } from '../support';

const ORIGIN = { x: 0, y: 0 };
const SHOTS = 30_000;

test.each([
  ['standard', 0.3, 25, 97.4, 1.6],
  ['standard', 0.6, 60, 45.4, 11.1],
  ['standard', 1, 100, 18.8, 5.3],
  ['stub', 0.7, 60, 58.6, 12],
  ['long', 1, 150, 5.8, 1.8],
])(
  'a %s pencil at power %s, from %s mm, kills %s%% and nicks %s%% to within a point',
  (pencil, power, length, kill, nick) => {
    const dice = seededDice('rates');
    const target = { target: 0, body: { kind: 'circle', centre: { x: length, y: 0 }, radius: 4 } };
    const percent = { miss: 0, nick: 0, kill: 0 };
    for (let shot = 0; shot < SHOTS; shot++)
      percent[
        judgeLine(
          drawStroke(ORIGIN, { type: 'shoot', direction: 0, power }, pencil, dice).line,
          target,
        ).verdict
      ] += 100 / SHOTS;
    expect(Math.abs(percent.kill - kill)).toBeLessThan(1);
    expect(Math.abs(percent.nick - nick)).toBeLessThan(1);
  },
);

test('length, error, bend and bounce follow their formulas', () => {
  const bellOfOne = [0.5, 0.75, 0.75];
  const draw = (...bounce) =>
    drawStroke(
      ORIGIN,
      { type: 'shoot', direction: 10, power: 0.5 },
      'long',
      fixedDice(...bellOfOne, ...bellOfOne, ...bellOfOne, ...bounce),
    );
  const pieces = segmentsOf(draw(0.075).line);
  expect(pieces).toHaveLength(8);
  pieces.forEach(([from, to], piece) => {
    expect(distance(from, to)).toBeCloseTo((85 * 1.12) / 8);
    expect(bearing(from, to)).toBeCloseTo(10 + 7 + (4 * (piece + 0.5)) / 8);
  });
  const { line, skipped } = draw(0.074, 0.5);
  expect(lengthOf(line)).toBeCloseTo(85 * 1.12 * 0.6);
  expect(lengthOf(skipped)).toBeCloseTo(85 * 1.12 * 0.4);
});

import { blowsOf } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { attack, duel, hitPoints, medium, pirate, position, refusal, roll } from '../positions';

const projector = medium('shield-generator');
const shieldsOn = (from, to, owner = 1, more = {}) =>
  blowsOf(
    position([
      [0, pirate, ...from],
      [1, pirate, ...to],
      [owner, projector, 20, 18, more],
    ]),
    attack(),
  )[0].shields;

test('a shot that crosses the ring is weakened, and one inside it is not', () => {
  expect([shieldsOn([10, 18], [18, 18]), shieldsOn([17, 18], [23, 18])]).toEqual([[2], []]);
});

test('outward and right across count once, whoever owns it, even while it is disabled', () => {
  expect([
    shieldsOn([17, 18], [28, 18]),
    shieldsOn([14, 22], [26, 22]),
    shieldsOn([10, 18], [18, 18], 0),
    shieldsOn([10, 18], [18, 18], 1, { disabled: true }),
  ]).toEqual([[2], [2], [2], [2]]);
});

test('a line that passes by, or a wrecked projector, does nothing', () => {
  expect([shieldsOn([14, 25], [26, 25]), shieldsOn([10, 18], [18, 18], 1, { status: 'wreck' })]).toEqual([
    [],
    [],
  ]);
});

test('each projector rolls its Damage dice, and they add up', () => {
  const state = position([
    [0, pirate, 10, 18],
    [1, medium(), 20, 18],
    [1, projector, 22, 21],
    [1, { ...projector, damage: 1 }, 22, 15],
  ]);
  expect(hitPoints(roll(state, attack(), 4, [6, 6, 6], [2], [3, 4], [5]))[1]).toBe(4);
});

test('a blast’s source is the tank that was hit', () => {
  const state = position([
    [0, medium('explosive-shell'), 17, 18],
    [1, medium(), 25, 18],
    [1, medium(), 28, 18],
    [1, projector, 20, 18],
  ]);
  expect(blowsOf(state, attack()).map(({ shields }) => shields)).toEqual([[], [3]]);
});

test('it replaces the gun', () => {
  expect(refusal(duel(projector, pirate), attack())).toBe('no-such-weapon');
});

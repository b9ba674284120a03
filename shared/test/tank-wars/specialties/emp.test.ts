import {
  act,
  attack,
  drive,
  duel,
  END,
  hitPoints,
  medium,
  pirate,
  position,
  refusal,
  roll,
} from '../positions';

const emp = medium('emp');
const target = { ...medium('smoke-launcher'), armor: 2 };
const field = (more = {}, x = 17) =>
  position([
    [0, emp, 10, 18],
    [1, target, x, 18, more],
    [1, pirate, 40, 30],
    [0, pirate, 10, 21],
  ]);

test('beating the armor disables and costs no hit points; equalling it does nothing', () => {
  expect(roll(field(), END, 4, [4, 5], [4, 4])).toMatchObject({
    tanks: [{}, { disabled: true, hitPoints: 8 }, {}, {}],
    scores: [0, 0],
  });
  expect(roll(field(), END, 4, [4, 5], [4, 5]).tanks[1].disabled).toBe(false);
});

test('a disabled tank cannot move, fire or lay smoke, for one turn', () => {
  const disabled = roll(field(), END, 4, [6, 6], [1, 1]);
  for (const intent of [drive(1, ['straight', 1]), attack(1, 0), { type: 'smoke', tank: 1 }])
    expect(refusal(disabled, intent)).toBe('tank-disabled');
  expect(act(disabled, END).tanks[1].disabled).toBe(false);
});

test('the field reaches enemy bases that touch it, and smoke applies', () => {
  expect(roll(field({}, 17.1), END).events).toHaveLength(1);
  expect(roll(field({ inSmoke: true }), END, 4).tanks[1].disabled).toBe(false);
});

test('obstacles do not stop it, and shields weaken it', () => {
  const state = position(
    [
      [0, emp, 21, 18],
      [1, medium(), 27, 18],
      [1, medium('shield-generator'), 31, 18],
    ],
    {
      map: {
        obstacles: [
          [
            [23, 0],
            [25, 0],
            [25, 36],
          ],
        ],
      },
    },
  );
  expect(
    [
      [3, 3],
      [3, 2],
    ].map((shield) => roll(state, END, 4, [4, 3], [1], shield).tanks[1].disabled),
  ).toEqual([false, true]);
});

test('a disabled EMP does not pulse, nor does any in the first round of three players', () => {
  expect(
    roll(
      position([
        [0, emp, 10, 18, { disabled: true }],
        [1, pirate, 14, 18],
        [0, pirate, 3, 3],
      ]),
      END,
    ).active,
  ).toBe(1);
  expect(
    roll(
      position(
        [
          [0, emp, 10, 18],
          [1, pirate, 14, 18],
          [2, pirate, 40, 30],
        ],
        { round: 1 },
      ),
      END,
    ).active,
  ).toBe(1);
});

test('a player whose tanks are all disabled loses the turn', () => {
  const state = roll(duel(emp, medium(), 5), END, 4, [6, 6], [1]);
  expect([state.active, state.round, state.tanks[1].disabled, ...hitPoints(state)]).toEqual([
    0,
    3,
    false,
    8,
    8,
  ]);
});

import { act, attack, duel, END, medium, pirate, position, refusal, roll, superHeavy } from '../positions';

const SMOKE = { type: 'smoke', tank: 0 };
const smoker = medium('smoke-launcher');

test('smoke takes the place of the attack, either way round', () => {
  expect(refusal(act(duel(smoker, pirate), SMOKE), attack())).toBe('no-attack-left');
  expect(refusal(roll(duel(smoker, pirate), attack(), 1), SMOKE)).toBe('no-attack-left');
});

test('it lasts through every enemy’s turn, clears as its owner’s starts, and can be laid again', () => {
  const second = act(
    act(
      position([
        [0, smoker, 10, 18],
        [1, pirate, 20, 18],
        [2, pirate, 10, 28],
      ]),
      SMOKE,
    ),
    END,
  );
  const third = act(second, END);
  expect(
    [roll(second, attack(1, 0), 4), roll(third, attack(2, 0), 4)].map(({ events }) => events[0].needed),
  ).toEqual([5, 5]);
  const again = act(third, END);
  expect([again.tanks[0].inSmoke, act(again, SMOKE).tanks[0].inSmoke]).toEqual([false, true]);
});

test('a Super Heavy keeps its other gun, and its smoke does not stack', () => {
  const smoked = act(duel(superHeavy('smoke-launcher'), pirate), SMOKE);
  expect([refusal(smoked, SMOKE), refusal(roll(smoked, attack(), 1), attack())]).toEqual([
    'already-smoking',
    'no-attack-left',
  ]);
});

test('it needs the launcher', () => {
  expect(refusal(duel(pirate, pirate), SMOKE)).toBe('no-smoke');
});

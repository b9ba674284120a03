import { act, attack, duel, medium, pirate, position, refusal, roll, superHeavy } from '../positions';

const missTimes = (state, times) => (times === 0 ? state : missTimes(roll(state, attack(), 1), times - 1));

test('it gives a second attack, at any target', () => {
  const state = position([
    [0, medium('automatic-fire'), 10, 18],
    [1, pirate, 20, 18],
    [1, pirate, 10, 28],
  ]);
  expect(refusal(roll(roll(state, attack(), 1), attack(0, 2), 1), attack())).toBe('no-attack-left');
});

test('a Super Heavy makes three, or two with one gun replaced or laying smoke', () => {
  expect(refusal(missTimes(duel(superHeavy('automatic-fire'), pirate), 3), attack())).toBe('no-attack-left');
  expect(
    refusal(missTimes(duel(superHeavy('automatic-fire', 'shield-generator'), pirate), 2), attack()),
  ).toBe('no-attack-left');
  const smoked = act(duel(superHeavy('automatic-fire', 'smoke-launcher'), pirate), {
    type: 'smoke',
    tank: 0,
  });
  expect(refusal(missTimes(smoked, 2), attack())).toBe('no-attack-left');
});

import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { legalAttacks } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { SPECIALTY_IDS, withSpecialties } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { medium, optionsFor, pirate, position, roll, superHeavy } from '../positions';

const PAIRS = SPECIALTY_IDS.flatMap((first, index) =>
  SPECIALTY_IDS.slice(index + 1).map((second) => [first, second]),
);

describe.each(PAIRS)('a Super Heavy with %s and %s', (...pair) => {
  const design = withSpecialties({ ...superHeavy(), move: 10, damage: 6, armor: 6 }, pair);
  const count = (...ids) => pair.filter((id) => ids.includes(id)).length;
  const guns = 2 - count('shield-generator', 'emp', 'close-combat-weapon');

  test('has the attacks of its two weapons', () => {
    let state = position([
      [0, design, 10, 18],
      [1, pirate, 13.2, 18],
    ]);
    const made = { gun: 0, close: 0 };
    for (let [next] = legalAttacks(state, 0); next; [next] = legalAttacks(state, 0)) {
      state = roll(state, next, 1);
      made[next.weapon]++;
    }
    expect(made).toEqual({ gun: guns + count('automatic-fire'), close: count('close-combat-weapon') });
  });

  test('is played to the end of a match by a bot that uses its weapons', () => {
    const loadouts = [
      { name: 'Pair', tanks: [design, medium()] },
      { name: 'Targets', tanks: Array(3).fill({ ...medium(), class: 'heavy', armor: 7 }) },
    ];
    const { entries } = playMatch(tankWars, {
      options: optionsFor({ map: 'prairie' }),
      seats: ['normal', 'easy'],
      loadouts,
      seed: 'pairs',
    });
    const used = new Set(
      entries
        .flatMap(({ events }) => events)
        .filter(({ type, tank }) => type === 'aimed' && tank === 0)
        .map(({ weapon }) => weapon),
    );
    expect([used.has('gun'), used.has('emp'), used.has('close')]).toEqual([
      guns > 0,
      count('emp') > 0,
      count('close-combat-weapon') > 0,
    ]);
  });
});

import { DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import {
  armyCost,
  checkArmy,
  makeArmyFile,
  parseArmy,
} from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import {
  costOf,
  gunAttacks,
  ladderOf,
  pointsSpent,
  turnRadius,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { range } from 'es-toolkit';
import { inWords } from '../support';
import { optionsFor, pirate, rules } from './positions';

const read = (tank) => parseArmy({ tanks: [{ name: 'X', ...tank }] });
const design = (tank) => read(tank).value.tanks[0];
const why = (result) => inWords(tankWars, result.error);

test('the Pirate Tank', () => {
  expect(
    design({
      name: 'Pirate Tank',
      class: 'Medium',
      move: 10,
      range: 12,
      damage: '3D6',
      armor: '3D6',
      specialties: ['Rocket'],
    }),
  ).toEqual(pirate);
  expect(tankWars.checkLoadoutFile({ json: { tanks: [pirate] } }).value.facts.tanks).toEqual([
    { name: 'Pirate Tank', cost: 25, hitPoints: 8, pointsSpent: 10 },
  ]);
  expect(turnRadius(pirate)).toBe(10 / 6);
});

test.each([
  ['W2', { class: 'light', damage: 5 }, 'Tank 1, X: Damage 5 is over the cap, which for this Light is 4.'],
  [
    'W3',
    { class: 'light', move: 12, range: 12, damage: 3 },
    'Tank 1, X: That needs 9 System Points, and a Light has 8.',
  ],
  ['W4', { class: 'heavy', specialties: ['Rocket', 'Smoke Launcher'] }, 'A Heavy may have one specialty.'],
  [
    'three specialties',
    { class: 'super heavy', specialties: ['rocket', 'emp', 'smoke launcher'] },
    'may have 2 specialties',
  ],
  ['one specialty twice', { class: 'super heavy', specialties: ['rocket', 'Rocket'] }, 'must differ'],
  ['an odd Move', { class: 'medium', move: 7 }, 'No spending of points gives Move 7'],
  ['a Range between steps', { class: 'medium', range: 10 }, 'It goes 5, 9, 12'],
  ['no armor', { class: 'medium', armor: 0 }, 'gives Armor 0'],
  [
    'even close combat dice',
    { class: 'light', damage: 4, specialties: ['close combat weapon'] },
    'It goes 1, 3, 5, 7',
  ],
  [
    'close combat past its cap',
    { class: 'light', damage: 9, specialties: ['close combat weapon'] },
    'for this Light is 7',
  ],
  [
    'dice of another kind',
    { class: 'light', damage: '2D8' },
    'army.tanks.0.damage: must be a number of dice',
  ],
  ['an unknown class', { class: 'tiny' }, '“tiny” is not one of'],
  ['an unknown specialty', { class: 'light', specialties: ['laser'] }, '“laser” is not one of'],
  ['an unknown field', { class: 'light', speed: 4 }, 'no field called “army.tanks.0.speed”'],
  ['both spellings of armor', { class: 'light', armor: 1, armour: 2 }, 'both armor and armour'],
  ['nothing that wounds', { class: 'light', specialties: ['emp'] }, 'needs a tank with a gun'],
])('%s is refused', (_what, tank, message) => {
  expect(why(read(tank))).toContain(message);
});

test('a Super Heavy with Automatic Fire and Artillery', () => {
  const tank = design({ class: 'SUPER-heavy', specialties: ['automaticfire', 'Artillery  Cannon'] });
  expect([costOf(tank), gunAttacks(tank)]).toEqual([68, 3]);
});

test('three points in a Close Combat Weapon', () => {
  const tank = design({ class: 'Light', damage: '7d6', specialties: ['Close Combat Weapon'] });
  expect([ladderOf(tank, 'damage')[3], pointsSpent(tank), costOf(tank)]).toEqual([7, 3, 12]);
});

test('classes and specialties have their prices', () => {
  expect(['light', 'medium', 'heavy', 'super heavy'].map((kind) => costOf(design({ class: kind })))).toEqual([
    12, 20, 30, 40,
  ]);
  const specialties = [
    'rocket',
    'explosive shell',
    'smoke launcher',
    'shield generator',
    'emp',
    'automatic fire',
    'artillery cannon',
    'close combat weapon',
  ];
  expect(
    specialties.map((name) => costOf(design({ class: 'super heavy', specialties: [name] })) - 40),
  ).toEqual([5, 10, 3, 10, 12, 14, 14, 0]);
});

test('a missing stat is the free one, and armour is armor', () => {
  expect(design({ class: 'heavy', armour: '12D6' })).toMatchObject({
    move: 2,
    range: 5,
    damage: 1,
    armor: 12,
    specialties: [],
  });
});

test('an army over the budget, or from a newer format, is refused', () => {
  expect(why(rules.checkLoadout(optionsFor({ budget: 49 }), { name: 'A', tanks: [pirate, pirate] }))).toBe(
    'The army costs 50 cp, which is over the budget of 49.',
  );
  expect(why(parseArmy({ version: 2, squads: [] }))).toContain('format version 2');
});

test.each(DOCTRINE_IDS)(
  '%s is legal at every budget, leaves too little for another tank, and survives its file',
  (id) => {
    for (const budget of range(276).map((step) => 25 + step)) {
      const army = shippedArmy(id, budget);
      expect([checkArmy(army, budget).ok, budget - armyCost(army) < 12]).toEqual([true, true]);
      expect(parseArmy(JSON.parse(makeArmyFile(army))).value).toEqual(army);
    }
  },
);

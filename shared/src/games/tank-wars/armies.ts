import { armyCost, type Army } from './rules/army';
import { costOf, type Design, type Specialty, type TankClass } from './rules/design';

type Stats = readonly [move: number, range: number, damage: number, armor: number];

export function tank(
  name: string,
  kind: TankClass,
  [move, range, damage, armor]: Stats,
  ...specialties: Specialty[]
): Design {
  return { name, class: kind, move, range, damage, armor, specialties };
}

export const PIRATE_TANK = tank('Pirate Tank', 'medium', [10, 12, 3, 3], 'rocket');

const cutlass = tank('Cutlass', 'light', [12, 5, 7, 1], 'close-combat-weapon');
const skiff = tank('Skiff', 'light', [8, 12, 4, 1]);
const hornet = tank('Hornet', 'light', [10, 5, 7, 2], 'close-combat-weapon');
const bastion = tank('Bastion', 'heavy', [8, 9, 7, 5], 'smoke-launcher');
const mortar = tank('Mortar', 'medium', [4, 12, 8, 3], 'artillery-cannon');
const lancer = tank('Lancer', 'medium', [6, 9, 7, 4]);

export const DOCTRINE_IDS = [
  'pirates',
  'iron-wall',
  'hornets',
  'long-guns',
  'thunderheads',
  'juggernaut',
] as const;
export type Doctrine = (typeof DOCTRINE_IDS)[number];

export const ROSTERS: Readonly<Record<Doctrine, Army>> = {
  pirates: {
    name: 'Pirates',
    tanks: [PIRATE_TANK, tank('Broadside', 'heavy', [6, 12, 7, 5], 'rocket'), PIRATE_TANK, cutlass],
  },
  'iron-wall': {
    name: 'Iron Wall',
    tanks: [bastion, bastion, bastion, tank('Turret', 'medium', [6, 9, 6, 5])],
  },
  hornets: {
    name: 'Hornets',
    tanks: [
      hornet,
      hornet,
      tank('Wasp', 'light', [8, 12, 4, 1], 'rocket'),
      hornet,
      tank('Queen', 'medium', [10, 5, 11, 4], 'close-combat-weapon'),
    ],
  },
  'long-guns': {
    name: 'Long Guns',
    tanks: [
      tank('Howitzer', 'heavy', [6, 12, 8, 4], 'artillery-cannon'),
      tank('Bombard', 'heavy', [6, 9, 8, 5], 'explosive-shell'),
      mortar,
      tank('Popgun', 'light', [6, 12, 4, 2], 'explosive-shell'),
    ],
  },
  thunderheads: {
    name: 'Thunderheads',
    tanks: [
      tank('Thunderhead', 'super-heavy', [10, 12, 8, 6], 'emp'),
      lancer,
      tank('Umbrella', 'light', [6, 5, 4, 4], 'shield-generator'),
    ],
  },
  juggernaut: {
    name: 'Juggernaut',
    tanks: [
      tank('Juggernaut', 'super-heavy', [12, 12, 7, 5], 'automatic-fire', 'explosive-shell'),
      tank('Gatling', 'medium', [12, 9, 6, 2], 'automatic-fire'),
      tank('Stinger', 'light', [8, 12, 4, 1], 'automatic-fire'),
    ],
  },
};

export function shippedArmy(doctrine: Doctrine, budget: number): Army {
  return muster(ROSTERS[doctrine], budget);
}

/** Goes through the roster in order, again and again, taking whatever the budget still allows. */
export function muster({ name, tanks: roster }: Army, budget: number): Army {
  const army = { name, tanks: new Array<Design>() };
  const fits = (design: Design): boolean => armyCost(army) + costOf(design) <= budget;
  while (roster.some(fits)) for (const design of roster) if (fits(design)) army.tanks.push(design);
  while (fits(skiff)) army.tanks.push(skiff);
  return army;
}

import { armyCost, type Army } from './rules/army';
import { canWound, costOf, type Design, type Specialty, type TankClass } from './rules/design';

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
const corsair = tank('Corsair', 'heavy', [8, 12, 7, 4], 'rocket');
const skiff = tank('Skiff', 'light', [8, 12, 4, 1]);
const hornet = tank('Hornet', 'light', [10, 5, 7, 2], 'close-combat-weapon');
const wasp = tank('Wasp', 'medium', [10, 5, 13, 3], 'close-combat-weapon');
const bastion = tank('Bastion', 'heavy', [8, 9, 7, 5], 'smoke-launcher');
const lancer = tank('Lancer', 'heavy', [6, 12, 8, 4]);
const bolt = tank('Bolt', 'heavy', [6, 12, 8, 4], 'rocket');
const gunner = tank('Gunner', 'medium', [6, 9, 8, 3]);

export const DOCTRINE_IDS = [
  'pirates',
  'iron-wall',
  'hornets',
  'long-guns',
  'thunderheads',
  'juggernaut',
] as const;
export type Doctrine = (typeof DOCTRINE_IDS)[number];

/** Offered first against a bot. All have guns, and each plays differently. */
export const STARTER_IDS: readonly Doctrine[] = ['pirates', 'iron-wall', 'long-guns'];

export const ROSTERS: Readonly<Record<Doctrine, Army>> = {
  pirates: { name: 'Pirates', tanks: [corsair, PIRATE_TANK, corsair, cutlass] },
  'iron-wall': {
    name: 'Iron Wall',
    tanks: [bastion, bastion, bastion, tank('Umbrella', 'medium', [6, 9, 7, 4], 'shield-generator'), gunner],
  },
  hornets: {
    name: 'Hornets',
    tanks: [tank('Queen', 'heavy', [8, 5, 11, 7], 'close-combat-weapon'), wasp, hornet, wasp, hornet],
  },
  'long-guns': {
    name: 'Long Guns',
    tanks: [
      tank('Howitzer', 'heavy', [6, 12, 9, 3], 'artillery-cannon'),
      lancer,
      gunner,
      tank('Bombard', 'heavy', [6, 12, 8, 4], 'explosive-shell'),
    ],
  },
  thunderheads: {
    name: 'Thunderheads',
    tanks: [bolt, tank('Thunderhead', 'light', [8, 12, 4, 1], 'emp'), bolt, gunner],
  },
  juggernaut: {
    name: 'Juggernaut',
    tanks: [
      tank('Juggernaut', 'super-heavy', [10, 12, 10, 4], 'automatic-fire'),
      tank('Gatling', 'medium', [10, 12, 6, 2], 'automatic-fire'),
      skiff,
    ],
  },
};

// Under the classic rules a Super Heavy's second gun has full damage, and the bots' armies are built to exploit that.
const guardsman = tank('Guardsman', 'heavy', [6, 9, 7, 6], 'smoke-launcher');
const dragoon = tank('Dragoon', 'heavy', [6, 12, 7, 5], 'rocket');
const trooper = tank('Lancer', 'medium', [6, 9, 7, 4]);
const scout = tank('Scout', 'medium', [6, 9, 7, 4], 'rocket');

export const REGULARS: readonly Army[] = [
  { name: 'Guards', tanks: [guardsman, guardsman, guardsman, scout] },
  { name: 'Dragoons', tanks: [tank('Colonel', 'super-heavy', [12, 12, 7, 6]), dragoon, scout] },
];

export const VETERANS: readonly Army[] = [
  { name: 'Old Guard', tanks: [tank('General', 'super-heavy', [10, 12, 8, 6], 'rocket'), dragoon, trooper] },
  { name: 'Hussars', tanks: [tank('Marshal', 'super-heavy', [8, 12, 8, 7], 'rocket'), guardsman, trooper] },
];

export function shippedArmy(doctrine: Doctrine, budget: number): Army {
  return buildArmy(ROSTERS[doctrine], budget);
}

/** Builds an army for a budget by cycling through the roster and taking each tank that is still affordable. */
export function buildArmy({ name, tanks: roster }: Army, budget: number): Army {
  const army = { name, tanks: new Array<Design>() };
  // The first tank must be able to do damage, or the army could end up with only support tanks.
  const fits = (design: Design): boolean =>
    armyCost(army) + costOf(design) <= budget && (canWound(design) || army.tanks.length > 0);
  while (roster.some(fits)) for (const design of roster) if (fits(design)) army.tanks.push(design);
  while (fits(skiff)) army.tanks.push(skiff);
  return army;
}

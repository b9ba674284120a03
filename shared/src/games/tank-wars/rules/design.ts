// Tank designs. A design stores the stats as printed on its card, and the points spent are derived from them.
import { range, sum } from 'es-toolkit';
import type { Refusal } from '../../../text/phrase';
import { phrase } from './phrases';

export const CLASS_IDS = ['light', 'medium', 'heavy', 'super-heavy'] as const;
export type TankClass = (typeof CLASS_IDS)[number];

interface ClassFacts {
  readonly points: number;
  readonly hitPoints: number;
  readonly cost: number;
  readonly mostDice: number;
  readonly diameter: number;
  /** The number of weapons that the class has, which is also its maximum number of specialties. */
  readonly mounts: number;
  readonly hitOn: number;
  /** In a party, misses are rarer, and a tank's size counts for more. */
  readonly partyHitOn: number;
}

export const CLASSES: Readonly<Record<TankClass, ClassFacts>> = {
  light: { points: 8, hitPoints: 4, cost: 12, mostDice: 4, diameter: 1, mounts: 1, hitOn: 4, partyHitOn: 4 },
  medium: {
    points: 12,
    hitPoints: 8,
    cost: 20,
    mostDice: 8,
    diameter: 2,
    mounts: 1,
    hitOn: 4,
    partyHitOn: 3,
  },
  heavy: {
    points: 14,
    hitPoints: 16,
    cost: 30,
    mostDice: 12,
    diameter: 3,
    mounts: 1,
    hitOn: 4,
    partyHitOn: 1,
  },
  'super-heavy': {
    points: 18,
    hitPoints: 20,
    cost: 40,
    mostDice: 12,
    diameter: 4,
    mounts: 2,
    hitOn: 3,
    partyHitOn: 1,
  },
};

export const SPECIALTY_IDS = [
  'rocket',
  'explosive-shell',
  'smoke-launcher',
  'shield-generator',
  'emp',
  'automatic-fire',
  'artillery-cannon',
  'close-combat-weapon',
] as const;
export type Specialty = (typeof SPECIALTY_IDS)[number];

export const SPECIALTIES: Readonly<
  Record<Specialty, { readonly cost: number; readonly replacesGun: boolean }>
> = {
  rocket: { cost: 5, replacesGun: false },
  'explosive-shell': { cost: 10, replacesGun: false },
  'smoke-launcher': { cost: 3, replacesGun: false },
  'shield-generator': { cost: 10, replacesGun: true },
  emp: { cost: 12, replacesGun: true },
  'automatic-fire': { cost: 14, replacesGun: false },
  'artillery-cannon': { cost: 14, replacesGun: false },
  'close-combat-weapon': { cost: 0, replacesGun: true },
};

export const STATS = ['move', 'range', 'damage', 'armor'] as const;
export type Stat = (typeof STATS)[number];

export interface Design extends Readonly<Record<Stat, number>> {
  readonly name: string;
  readonly class: TankClass;
  readonly specialties: readonly Specialty[];
}

export const FREE_STATS: Readonly<Record<Stat, number>> = { move: 2, range: 5, damage: 1, armor: 1 };

export function has(design: Design, specialty: Specialty): boolean {
  return design.specialties.includes(specialty);
}

/** The possible values of a stat, indexed by the points spent on it. */
export function ladderOf(design: Design, stat: Stat): readonly number[] {
  if (stat === 'move') return [2, 4, 6, 8, 10, 12];
  if (stat === 'range') return [5, 9, 12];
  const perPoint = stat === 'damage' && has(design, 'close-combat-weapon') ? 2 : 1;
  return range(CLASSES[design.class].mostDice).map((points) => 1 + points * perPoint);
}

export function damagePoints(design: Design): number {
  return Math.floor((design.damage - 1) / (has(design, 'close-combat-weapon') ? 2 : 1));
}

export function pointsSpent(design: Design): number {
  return (design.move - 2) / 2 + Math.ceil((design.range - 5) / 4) + damagePoints(design) + design.armor - 1;
}

export function costOf(design: Design): number {
  return CLASSES[design.class].cost + sum(design.specialties.map((specialty) => SPECIALTIES[specialty].cost));
}

/** The number of dice for a gun, shield or EMP. A Close Combat Weapon uses `design.damage` instead. */
export function weaponDice(design: Design): number {
  return 1 + damagePoints(design);
}

export function gunCount(design: Design): number {
  return (
    CLASSES[design.class].mounts -
    design.specialties.filter((specialty) => SPECIALTIES[specialty].replacesGun).length
  );
}

export function gunAttacks(design: Design, guns = gunCount(design)): number {
  return guns > 0 ? guns + (has(design, 'automatic-fire') ? 1 : 0) : 0;
}

export function canWound(design: Design): boolean {
  return gunCount(design) > 0 || has(design, 'close-combat-weapon');
}

export function baseRadius(design: Design): number {
  return CLASSES[design.class].diameter / 2;
}

export function turnRadius(design: Design): number {
  return design.move / 6;
}

/** Changes the specialties but keeps the points spent on Damage, whose dice double with a Close Combat Weapon. */
export function withSpecialties(design: Design, specialties: readonly Specialty[]): Design {
  return {
    ...design,
    specialties,
    damage: 1 + damagePoints(design) * (specialties.includes('close-combat-weapon') ? 2 : 1),
  };
}

export function designRefusals(design: Design): Refusal[] {
  const { points, mounts } = CLASSES[design.class];
  const kind = phrase(design.class);
  const ofStats = STATS.flatMap((stat) => {
    const ladder = ladderOf(design, stat);
    const facts = { stat: phrase(stat), value: design[stat], kind };
    if (design[stat] > Math.max(...ladder))
      return [phrase('over-cap', { ...facts, cap: Math.max(...ladder) })];
    return ladder.includes(design[stat])
      ? []
      : [phrase('off-ladder', { ...facts, values: ladder.join(', ') })];
  });
  const needed = pointsSpent(design);
  return [
    ...(new Set(design.specialties).size < design.specialties.length ? [phrase('repeated-specialty')] : []),
    ...(design.specialties.length > mounts ? [phrase('too-many-specialties', { kind, mounts })] : []),
    ...ofStats,
    // Check the total only if every stat is valid, since an invalid stat has no cost in points.
    ...(ofStats.length === 0 && needed > points ? [phrase('too-many-points', { kind, needed, points })] : []),
  ];
}

// The dice of each of a tank's weapons. Only a Super Heavy has two.
import { CLASSES, damagePoints, gunAttacks, gunCount, has, type Design } from './design';
import type { Options } from './state';

export type Mounted = 'close-combat-weapon' | 'emp' | 'shield-generator' | 'gun';
export type WeaponRule = Pick<Options, 'secondWeapon'>;

/** Of two weapons, the one that is earlier here is the first. */
const PRECEDENCE = ['close-combat-weapon', 'emp', 'shield-generator'] as const;

export function sharesDamage({ secondWeapon }: WeaponRule, design: Design): boolean {
  return secondWeapon === 'shared' && CLASSES[design.class].mounts > 1;
}

/** Where two weapons share the points in Damage, every third goes to the second. */
function pointsOf(rule: WeaponRule, design: Design, weapon: Mounted, shots: number): number {
  const points = damagePoints(design);
  if (!sharesDamage(rule, design)) return points;
  const isFirst =
    gunCount(design) === 2
      ? shots < gunAttacks(design) - 1
      : PRECEDENCE.find((each) => has(design, each)) === weapon;
  const second = Math.floor(points / 3);
  return isFirst ? points - second : second;
}

/** `shots` are the gun attacks that it has made this turn. Of two guns, the second fires last. */
export function diceOf(rule: WeaponRule, design: Design, weapon: Mounted, shots = 0): number {
  return 1 + pointsOf(rule, design, weapon, shots) * (weapon === 'close-combat-weapon' ? 2 : 1);
}

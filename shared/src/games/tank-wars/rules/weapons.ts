import { CLASSES, damagePoints, gunAttacks, gunCount, has, type Design } from './design';
import type { Options } from './state';

type Mounted = 'close-combat-weapon' | 'emp' | 'shield-generator' | 'gun';
export type WeaponRule = Pick<Options, 'secondWeapon' | 'party'>;

/** Cover is scarce on a party's table, so an Artillery Cannon also adds this many dice there. */
const PARTY_ARTILLERY_DICE = 2;

/** When a tank has two weapons, the one listed earlier here is its main weapon. A gun comes last. */
export const PRECEDENCE = ['close-combat-weapon', 'emp', 'shield-generator'] as const;

export function sharesDamage({ secondWeapon }: WeaponRule, design: Design): boolean {
  return secondWeapon === 'shared' && CLASSES[design.class].mounts > 1;
}

/** The Damage points of one weapon. If two weapons share the points, the second gets a third, rounded down. */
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

/** `shots` is the number of gun attacks already made this turn. With two guns, the second gun makes the last attack. */
export function diceOf(rule: WeaponRule, design: Design, weapon: Mounted, shots = 0): number {
  const plunge = rule.party && has(design, 'artillery-cannon') ? PARTY_ARTILLERY_DICE : 0;
  return 1 + plunge + pointsOf(rule, design, weapon, shots) * (weapon === 'close-combat-weapon' ? 2 : 1);
}

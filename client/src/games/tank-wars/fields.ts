// What a tank with no weapon to aim, but an EMP or a shield, does about an enemy.
import { at } from '@tabletop-tanks/shared/basics/lists';
import {
  blowsOf,
  fieldRadius,
  pulseOf,
  shieldDice,
  shieldsCrossed,
} from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { canWound, has } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { oddsOfBlow } from '@tabletop-tanks/shared/games/tank-wars/rules/odds';
import type { State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { diceOf } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import type { Orders } from './orders';

export type FieldEffect =
  | { readonly kind: 'emp'; readonly isInField: boolean; readonly radius: number; readonly chance: number }
  /** `chance` is that the enemy's attack hurts this tank, and `unshielded` what it would be with no shield. */
  | {
      readonly kind: 'shield';
      readonly isCrossed: boolean;
      readonly dice: number;
      readonly chance: number;
      readonly unshielded: number;
    }
  | { readonly kind: 'idle' };

function fieldEffect(state: State, index: number, enemy: number): FieldEffect | null {
  const [tank, other] = [at(state.tanks, index), at(state.tanks, enemy)];
  if (canWound(tank.design)) return null;
  if (has(tank.design, 'emp')) {
    const dice = diceOf(state.options, tank.design, 'emp');
    const blow = {
      victim: enemy,
      cause: 'emp',
      dice,
      shields: shieldsCrossed(state, tank.pose, other.pose),
    } as const;
    const isInField = pulseOf(state, index).some(({ victim }) => victim === enemy);
    return { kind: 'emp', isInField, radius: fieldRadius(tank), chance: oddsOfBlow(state, blow).damage };
  }
  if (!canWound(other.design)) return { kind: 'idle' };
  const blow = at(blowsOf(state, { type: 'attack', tank: enemy, target: index }), 0);
  return {
    kind: 'shield',
    isCrossed: blow.shields.includes(index),
    dice: shieldDice(state, index),
    chance: oddsOfBlow(state, blow).damage,
    unshielded: oddsOfBlow(state, { ...blow, shields: blow.shields.filter((shield) => shield !== index) })
      .damage,
  };
}

/** The selected tank's effect on this tank from the end of its planned move. Null if it has a weapon, or this is no enemy. */
export function fieldEffectOn(orders: Orders, tank: number): FieldEffect | null {
  const selected = orders.selected.value;
  return selected !== null && orders.isEnemy(tank) ? fieldEffect(orders.preview.value, selected, tank) : null;
}

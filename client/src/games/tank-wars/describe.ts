import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { tankName } from '@tabletop-tanks/shared/games/tank-wars/describe';
import { gunAttacks, has, type Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { State, Struck } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { diceOf, PRECEDENCE, type WeaponRule } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import { range } from 'es-toolkit';
import { listOf, say } from '../../text/translate';
import { t } from './text';

/** The tank's translated name, as used on the board, in the roster and in the move log. */
export function nameOf(state: Pick<State, 'tanks'>, tank: number): string {
  return say(tankName(state, tank), tankWarsCore);
}

export function namesOf(state: State, tanks: readonly number[]): string {
  return listOf([...new Set(tanks)].map((tank) => nameOf(state, tank)));
}

/** Lists each weapon with its dice, for a tank whose two weapons share its Damage. */
export function describeWeapons(rule: WeaponRule, design: Design): string {
  const fitted = PRECEDENCE.filter((weapon) => has(design, weapon)).map((weapon) =>
    t('weapon-dice', { weapon: t(weapon), dice: diceOf(rule, design, weapon) }),
  );
  const guns = range(gunAttacks(design)).map((shot) =>
    t('weapon-dice', { weapon: t('odds-gun'), dice: diceOf(rule, design, 'gun', shot) }),
  );
  return listOf([...fitted, ...guns]);
}

export function verdictOf({ cause, result, hitPoints }: Struck): 'bounce' | 'disable' | 'wound' | 'kill' {
  if (result === 0) return 'bounce';
  return cause === 'emp' ? 'disable' : hitPoints === 0 ? 'kill' : 'wound';
}

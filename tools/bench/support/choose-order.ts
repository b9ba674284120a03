import { pick, type Dice } from '@tabletop-tanks/shared/engine/dice';
import { legalAttacks, moveRefusal } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import type { Path } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import type { Intent, State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';

const TANKS_TRIED = 5;

/** A Tank Wars order for a random tank. The `random` bot considers every tank, which would slow the benchmark itself. */
export function chooseOrder(state: State, dice: Dice): Intent {
  for (let tried = 0; tried < TANKS_TRIED; tried++) {
    const tank = pick(livingTanks(state, state.active), dice);
    const attacks = legalAttacks(state, tank);
    if (attacks.length > 0) return pick(attacks, dice);
    const path: Path = [
      { steer: pick(['left', 'right'], dice), length: dice.uniform() },
      { steer: 'straight', length: dice.roll(6) },
    ];
    if (!moveRefusal(state, tank) && new PathChecker(state, tank).follow(path).ok)
      return { type: 'move', tank, path };
  }
  return { type: 'end-turn' };
}

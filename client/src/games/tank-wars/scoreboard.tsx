import {
  enemiesOf,
  legalAttacks,
  livingTanks,
  teamScore,
  type Types,
} from '@tabletop-tanks/shared/games/tank-wars';
import type { Scoreboard } from '../common/game-view';
import { t } from './text';
import { Dice } from './tray';

export const scoreboard: Scoreboard<Types> = {
  score: teamScore,
  isDecisive(state) {
    const mayFire = livingTanks(state, state.active).some((tank) => legalAttacks(state, tank).length > 0);
    return state.round === state.options.rounds || (mayFire && enemiesOf(state, state.active).length === 1);
  },
  roll: ({
    state: {
      tray: [aimed],
    },
  }) =>
    aimed?.type === 'aimed' ? (
      <p class="accuracy">
        <Dice kind="accuracy" faces={[aimed.roll]} />
        {t('tray-accuracy', { needed: aimed.needed })}
      </p>
    ) : null,
  round: ({ round, options }) => ({ round: Math.max(1, round), last: options.rounds }),
};

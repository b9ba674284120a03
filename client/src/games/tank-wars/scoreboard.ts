import { legalAttacks } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import type { Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import {
  enemiesOf,
  isInPlay,
  livingTanks,
  teamScore,
} from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { Scoreboard } from '../common/game-view';
import { t } from './text';

export const scoreboard: Scoreboard<Types> = {
  score: teamScore,
  note: ({ tanks }, seat) =>
    tanks.filter((tank) => tank.seat === seat).map((tank) => isInPlay(tank) && tank.hitPoints > 0),
  task: () => t('drive-and-fire'),
  isDecisive(state) {
    const mayFire = livingTanks(state, state.active).some((tank) => legalAttacks(state, tank).length > 0);
    return state.round === state.options.rounds || (mayFire && enemiesOf(state, state.active).length === 1);
  },
  round: ({ round, options }) => ({ round: Math.max(1, round), last: options.rounds }),
};

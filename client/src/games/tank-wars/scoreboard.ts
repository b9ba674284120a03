import { at } from '@tabletop-tanks/shared/basics/lists';
import { legalAttacks } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import type { Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { enemiesOf, livingTanks, teamScore } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { Scoreboard } from '../common/game-view';
import { story } from './story';
import { t } from './text';

export const scoreboard: Scoreboard<Types> = {
  score: teamScore,
  note: (state, seat) => t('tanks-in-play', { tanks: at(story.tanksLeft(state), seat) }),
  isDecisive(state) {
    const mayFire = livingTanks(state, state.active).some((tank) => legalAttacks(state, tank).length > 0);
    return state.round === state.options.rounds || (mayFire && enemiesOf(state, state.active).length === 1);
  },
  round: ({ round, options }) => ({ round: Math.max(1, round), last: options.rounds }),
};

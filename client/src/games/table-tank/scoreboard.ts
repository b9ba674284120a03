import { at } from '@tabletop-tanks/shared/basics/lists';
import { seatsInReach } from '@tabletop-tanks/shared/games/table-tank/risks';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { quietRoundsLeft } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Scoreboard } from '../common/game-view';
import { t } from './text';

export const scoreboard: Scoreboard<Types> = {
  score: ({ players }, seat) => (at(players, seat).out ? 0 : 1 + at(players, seat).revivals),
  unit: 'heart',
  note: ({ players }, seat) => t('level', { level: at(players, seat).level }),
  isDecisive: (state) =>
    quietRoundsLeft(state) <= 1 || seatsInReach(state).some((seat) => at(state.players, seat).revivals === 0),
  task: ({ steps }) => t('task', { steps }),
};

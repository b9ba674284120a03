import { at } from '@tabletop-tanks/shared/basics/lists';
import { seatsInReach } from '@tabletop-tanks/shared/games/table-tank/risks';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { quietRoundsLeft } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { useMemo } from 'preact/hooks';
import { Picture } from '../../ui/controls';
import type { Scoreboard } from '../common/game-view';
import { barrelArt } from './art/barrel';
import { t } from './text';

export const scoreboard: Scoreboard<Types> = {
  score: ({ players }, seat) => (at(players, seat).out ? 0 : 1 + at(players, seat).revivals),
  unit: 'heart',
  note: ({ players }, seat) => t('level', { level: at(players, seat).level }),
  isDecisive: (state) =>
    quietRoundsLeft(state) <= 1 || seatsInReach(state).some((seat) => at(state.players, seat).revivals === 0),
  roll({ state: { roll, die, active } }) {
    const barrel = useMemo(() => barrelArt({ roll, die, active }), [roll, die, active]);
    return <Picture art={barrel} pixels={380} label={t('rolled-label', { roll })} />;
  },
};

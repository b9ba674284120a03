import {
  bunkerHitsLeft,
  enemySideOf,
  livingTanks,
  tankCountOf,
  tanksOfSide,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { quietRoundsLeft } from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import type { Scoreboard } from '../common/game-view';
import { t } from './text';

export const scoreboard: Scoreboard<Types> = {
  score: (state, seat) =>
    state.phase === 'placing' ? tankCountOf(state.options, seat) : livingTanks(state, seat).length,
  note(state, seat) {
    const left = scoreboard.score(state, seat);
    return Array.from({ length: tankCountOf(state.options, seat) }, (_, index) => index < left);
  },
  task: () => t('task'),
  unit: 'tank',
  isDecisive(state) {
    if (state.phase === 'placing') return false;
    const enemy = enemySideOf(state, state.active);
    const isBunkerFalling = (state.damage?.[enemy] ?? 0) > 0 && bunkerHitsLeft(state, enemy) === 1;
    return tanksOfSide(state, enemy).length === 1 || isBunkerFalling || quietRoundsLeft(state) <= 1;
  },
};

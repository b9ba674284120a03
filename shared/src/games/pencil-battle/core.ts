import type { GameCore } from '../../engine/game-module';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Types } from './rules/state';
import { tally } from './tally';

export const pencilBattleCore: GameCore<Types> = {
  title: 'Pencil Battle',
  rules,
  catalogue,
  describe,
  tally,
  maps,
};

import type { GameModule } from '../../engine/game-module';
import { bots } from './bots';
import { coach } from './bots/coach';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Types } from './rules/state';
import { tally } from './tally';

export const tableTank: GameModule<Types> = {
  title: 'Table Tank',
  rules,
  bots,
  coach,
  catalogue,
  describe,
  tally,
  maps,
};

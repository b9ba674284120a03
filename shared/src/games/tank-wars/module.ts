import type { GameModule } from '../../engine/game-module';
import { bots } from './bots';
import { coach } from './bots/coach';
import { checkLoadoutFile } from './check-file';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Types } from './rules/state';
import { tally } from './tally';

export const tankWars: GameModule<Types> = {
  title: 'Tank Wars',
  rules,
  bots,
  coach,
  catalogue,
  describe,
  tally,
  maps,
  checkLoadoutFile,
  workshopPath: 'garage',
};

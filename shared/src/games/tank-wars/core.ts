import type { GameCore } from '../../engine/game-module';
import { checkLoadoutFile } from './check-file';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Types } from './rules/state';
import { tally } from './tally';

export const tankWarsCore: GameCore<Types> = {
  title: 'Tank Wars',
  rules,
  catalogue,
  describe,
  tally,
  maps,
  checkLoadoutFile,
  workshopPath: 'garage',
};

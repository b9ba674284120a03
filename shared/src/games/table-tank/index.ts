import type { GameModule } from '../../engine/game';
import { bots } from './bots';
import { coach } from './bots/coach';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Event, Intent, Options, State } from './rules/state';
import { tally } from './tally';

export const tableTank: GameModule<Options, null, State, Intent, Event> = {
  title: 'Table Tank',
  rules,
  bots,
  coach,
  catalogue,
  describe,
  tally,
  maps,
};

export { withPlayer } from './rules/apply';
export { resolveDrive } from './rules/drive';
export * from './rules/fire';
export * from './rules/grid';
export { mapWarnings } from './maps/map-check';
export * from './maps/map-text';
export * from './maps/shipped';
export { catalogue } from './rules/phrases';
export * from './rules/routes';
export * from './rules/state';
export * from './rules/tanks';
export * from './rules/terrain';

import type { GameModule } from '../../engine/game';
import type { Army } from './rules/army';
import { bots } from './bots';
import { checkLoadoutFile } from './check-file';
import { coach } from './bots/coach';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Event, Intent, Options, State } from './rules/state';
import { tally } from './tally';

export const tankWars: GameModule<Options, Army, State, Intent, Event> = {
  title: 'Tank Wars',
  rules,
  bots,
  coach,
  catalogue,
  describe,
  tally,
  maps,
  checkLoadoutFile,
};

export * from './rules/actions';
export * from './armies';
export * from './rules/army';
export * from './rules/blows';
export * from './rules/path-checker';
export { namesakeNumber, tankName } from './describe';
export * from './rules/design';
export * from './rules/navigator';
export * from './rules/odds';
export * from './rules/path';
export { catalogue } from './rules/phrases';
export * from './rules/placing';
export * from './rules/state';
export * from './maps/table';
export * from './maps/tables';
export * from './rules/tanks';

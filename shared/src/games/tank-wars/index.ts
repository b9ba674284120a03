import type { GameModule } from '../../core/game';
import type { Army } from './army';
import { bots } from './bots';
import { checkLoadoutFile } from './check-file';
import { coach } from './coach';
import { describe } from './describe';
import { maps } from './map-format';
import { catalogue } from './phrases';
import { rules } from './rules';
import type { Event, Intent, Options, State } from './state';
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

export * from './actions';
export * from './armies';
export * from './army';
export * from './blows';
export * from './course';
export { namesakeNumber, tankName } from './describe';
export * from './design';
export * from './navigator';
export * from './odds';
export * from './path';
export { catalogue } from './phrases';
export * from './placing';
export * from './state';
export * from './table';
export * from './tables';
export * from './tanks';

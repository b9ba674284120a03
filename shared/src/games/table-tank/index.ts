import type { GameModule } from '../../core/game';
import { bots } from './bots';
import { coach } from './coach';
import { describe } from './describe';
import { maps } from './map-format';
import { catalogue } from './phrases';
import { rules } from './rules';
import type { Event, Intent, Options, State } from './state';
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

export { withPlayer } from './apply';
export { resolveDrive } from './drive';
export * from './fire';
export * from './grid';
export { mapWarnings } from './map-check';
export * from './map-text';
export * from './maps';
export { catalogue } from './phrases';
export * from './routes';
export * from './state';
export * from './tanks';
export * from './terrain';

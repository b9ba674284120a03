import type { GameModule } from '../../core/game';
import { bots } from './bots';
import { coach } from './coach';
import { describe } from './describe';
import { maps } from './map-format';
import { catalogue } from './phrases';
import { rules } from './rules';
import type { Event, Intent, Options, Pencil, State } from './state';
import { tally } from './tally';

export const pencilBattle: GameModule<Options, Pencil, State, Intent, Event> = {
  title: 'Pencil Battle',
  rules,
  bots,
  coach,
  catalogue,
  describe,
  tally,
  maps,
};

export * from './flick';
export * from './moving';
export * from './page';
export * from './pages';
export * from './pencil';
export { catalogue } from './phrases';
export * from './placing';
export * from './shooting';
export * from './sides';
export * from './state';

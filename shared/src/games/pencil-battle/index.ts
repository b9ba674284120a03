import type { GameModule } from '../../engine/game';
import { bots } from './bots';
import { coach } from './bots/coach';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Event, Intent, Options, Pencil, State } from './rules/state';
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

export * from './rules/flick';
export * from './rules/moving';
export * from './maps/page';
export * from './maps/pages';
export * from './rules/pencil';
export { catalogue } from './rules/phrases';
export * from './rules/placing';
export * from './rules/shooting';
export * from './rules/sides';
export * from './rules/state';

import { at } from '../../basics/lists';
import type { PaceRules } from '../../engine/game-module';
import type { Types } from './rules/state';

export const pace: PaceRules<Types> = {
  isHarm: (event, { tanks }) =>
    event.type === 'struck' && event.hitPoints < at(tanks, event.victim).hitPoints,
  animationMs: { placed: 500, moved: 500, aimed: 1700, struck: 1250, smoked: 470, pulsed: 420, held: 500 },
};

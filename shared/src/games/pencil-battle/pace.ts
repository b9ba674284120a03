import type { PaceRules } from '../../engine/game-module';
import type { Types } from './rules/state';

export const pace: PaceRules<Types> = {
  isHarm: (event) => event.type === 'drowned' || (event.type === 'judged' && event.verdict === 'kill'),
  animationMs: { placed: 800, flicked: 480, moved: 260, judged: 1500, drowned: 700 },
};

import type { PaceRules } from '../../engine/game-module';
import type { Types } from './rules/state';

export const pace: PaceRules<Types> = {
  isHarm: ({ type }) => type === 'destroyed' || type === 'razed',
  animationMs: {
    rolled: 650,
    drove: 750,
    turned: 200,
    fired: 300,
    broke: 250,
    destroyed: 1400,
    'npc-destroyed': 1400,
    razed: 1400,
    revived: 700,
    promoted: 1000,
    'crate-marked': 450,
    'crate-dropped': 300,
    'crate-taken': 740,
    boosted: 1000,
  },
};

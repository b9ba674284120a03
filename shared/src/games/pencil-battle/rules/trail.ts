import { at } from '../../../basics/lists';
import type { Game } from '../../../engine/game';
import type { Types } from './state';

/** The old marks tell the story of the match, and change nothing in it. */
export const trail: NonNullable<Game<Types>['trail']> = {
  cut: (state) => ({ ...state, marks: [], vacated: [] }),
  join: (states) => ({
    ...at(states, states.length - 1),
    marks: states.flatMap(({ marks }) => marks),
    vacated: states.flatMap(({ vacated }) => vacated),
  }),
};

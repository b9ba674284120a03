import { at } from '../../../basics/lists';
import type { Game } from '../../../engine/game';
import type { Types } from './state';

/** Old marks and vacated points are only drawn. No rule reads them, so they can be dropped while replaying a log. */
export const trail: NonNullable<Game<Types>['trail']> = {
  cut: (state) => ({ ...state, marks: [], vacated: [] }),
  join: (states) => ({
    ...at(states, states.length - 1),
    marks: states.flatMap(({ marks }) => marks),
    vacated: states.flatMap(({ vacated }) => vacated),
  }),
};

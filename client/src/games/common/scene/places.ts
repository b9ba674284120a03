import type { Places } from '../game-view';

/** For a game whose stage is drawn in its own units. */
export const MEASURED_PLACES: Places = {
  fromWorld: (point) => point,
  toWorld: (place) => place,
  inWords: ({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`,
};

import type { Places } from '../game-view';

/** For a game whose own units are the same as the stage's world units. */
export const MEASURED_PLACES: Places = {
  fromWorld: (point) => point,
  toWorld: (place) => place,
  inWords: ({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`,
};

import type { Coordinates } from '../game-view';

/** For a game whose own units are the same as the stage's world units. */
export const SAME_COORDINATES: Coordinates = {
  fromWorld: (point) => point,
  toWorld: (place) => place,
  describe: ({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`,
};

import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import { normalAngle, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Coordinates } from '../game-view';

/** Converts points and bearings between the board and the screen, where the board may be rotated 90° anticlockwise. */
export class Orientation {
  constructor(
    private readonly field: Size,
    private readonly isTurned: { readonly value: boolean },
  ) {}

  get size(): Size {
    const { width, height } = this.field;
    return this.isTurned.value ? { width: height, height: width } : { width, height };
  }

  toScreenPoint({ x, y }: Point): Point {
    return this.isTurned.value ? { x: y, y: this.field.width - x } : { x, y };
  }

  toBoardPoint({ x, y }: Point): Point {
    return this.isTurned.value ? { x: this.field.width - y, y: x } : { x, y };
  }

  toScreenBearing(degrees: number): number {
    return normalAngle(degrees - (this.isTurned.value ? 90 : 0));
  }

  toBoardBearing(degrees: number): number {
    return normalAngle(degrees + (this.isTurned.value ? 90 : 0));
  }
}

/** For a game whose own units are the same as the stage's world units. */
export const SAME_COORDINATES: Coordinates = {
  fromWorld: (point) => point,
  toWorld: (place) => place,
  describe: ({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`,
};

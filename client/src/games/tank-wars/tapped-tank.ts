import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { PieceSet } from '../../board/world';
import { footprintOf } from './footprint';
import type { Reach } from './reach';

export const TOUCH_PIXELS = 16;

/** The tank that a tap selects. A near miss counts too, unless it is within `reach`. `pixel` is a CSS pixel in inches. */
export function tappedTank(
  state: State,
  { points, spacing }: Reach,
  pieces: PieceSet<number>,
  point: Point,
  pixel: number,
): number | null {
  const gap = (tank: number): number => distance(at(state.tanks, tank).pose, point);
  /** The nearest tank within this share of its base's radius, and `slack` more pixels. */
  const baseAt = (share: number, slack = 0): number | null => {
    const near = livingTanks(state).filter(
      (index) => gap(index) <= share * footprintOf(at(state.tanks, index), 1 / pixel).radius + slack * pixel,
    );
    return near.length > 0 ? minBy(near, gap) : null;
  };
  const isGround = points.some((dot) => distance(dot, point) <= spacing);
  const model = pieces.idAt(point);
  // The middle of a base wins over a model in front of it, so that no tank can be hidden from a tap.
  return (
    baseAt(0.4) ??
    (model !== undefined && at(state.tanks, model).status === 'alive' ? model : null) ??
    baseAt(isGround ? 0.75 : 1, isGround ? 0 : TOUCH_PIXELS / 2)
  );
}

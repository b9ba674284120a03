import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat, Side } from '@tabletop-tanks/shared/engine/seats';
import { PAGE_EDGE } from '@tabletop-tanks/shared/games/pencil-battle/rules/moving';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { judgeLine, targetsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import {
  bodyOf,
  bunkerOf,
  enemySideOf,
  readyTanks,
  seatsOn,
  SIDES,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Call, Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import { polygonOf, signedDistance, type Body, type Shape } from '@tabletop-tanks/shared/geometry/shape';
import { minBy } from 'es-toolkit';
import type { Disc } from '../../board/stage';
import { HULL } from './art/tanks';

/** A tank's index, or a bunker. */
export type PieceId = number | `bunker ${number}`;

export const bunkerId = (side: Side): PieceId => `bunker ${side}`;

/** A line that ends this near to something was stopped by it. */
const TOUCHING = 0.05;

/** What stopped a shot that ends at this point, if anything. */
export function stopOf({ map, shotsCrossMountains }: Options, end: Point): 'mountain' | 'edge' | null {
  const touches = (shape: Shape): boolean => Math.abs(signedDistance(shape, end)) <= TOUCHING;
  if (!shotsCrossMountains && map.mountains.map(polygonOf).some(touches)) return 'mountain';
  return touches(PAGE_EDGE) ? 'edge' : null;
}

/** Whether a shot ran over an enemy's hull, which is drawn but does not count. */
export function crossesHull(state: State, line: Polyline): boolean {
  return targetsOf(state, state.active).some(
    ({ target, body }) =>
      target !== 'bunker' &&
      judgeLine(line, { target, body: { ...body, kind: 'circle', radius: HULL.length } }).depth > 0,
  );
}

/** The ready tank that is nearest to where the last line ended, and so to where people are looking. */
export function likelyTank(state: State): number | undefined {
  const [end, ready] = [state.marks.at(-1)?.line.at(-1), readyTanks(state)];
  if (!end) return ready[0];
  return minBy(ready, (tank) => distance(at(state.tanks, tank).at, end));
}

/** The areas covered by living tanks and by bunkers, with some padding. */
export function piecesOf({ tanks, options }: State): Disc[] {
  const bunkers = SIDES.flatMap((side) => bunkerOf(options, side) ?? []);
  return [
    ...tanks.filter(({ alive }) => alive).map(({ at }) => ({ ...at, radius: 1.3 * TANK_WIDTH })),
    ...bunkers.map(({ centre, radius }) => ({ ...centre, radius: radius * 1.5 })),
  ];
}

/** The owner and shape of a shot's target. A bunker's owner is the first seat of its side. */
export function targetOf(
  state: State,
  shooter: Seat,
  { target }: Pick<Call, 'target'>,
): { seat: Seat; body: Body | null } {
  const side = enemySideOf(state, shooter);
  return target === 'bunker'
    ? { seat: at(seatsOn(state.options, side), 0), body: bunkerOf(state.options, side) }
    : { seat: at(state.tanks, target).seat, body: bodyOf(state, target) };
}

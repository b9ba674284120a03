import { minBy } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { round, roundPoint } from '../../../geometry/point';
import { lengthUntil, segmentsOf, withLength, type Polyline } from '../../../geometry/polyline';
import { deepestPoint, polygonOf, signedDistance, type Body } from '../../../geometry/shape';
import { PAGE_EDGE } from './moving';
import { bodyOf, bunkerOf, enemySideOf, enemyTanks } from './sides';
import type { Call, Options, State } from './state';

/** The width of lines and outlines in mm. A shot within this distance of a tank's outline is a nick. */
export const LINE_WIDTH = 0.5;
/** A shot within this many mm of a tank's outline is a close call, which is logged even if it misses. */
export const CLOSE_CALL = 1.5;

export interface Target {
  readonly target: Call['target'];
  readonly body: Body;
}

export function targetsOf(state: State, seat: Seat): Target[] {
  const bunker = bunkerOf(state.options, enemySideOf(state, seat));
  const tanks = enemyTanks(state, seat).map((target) => ({
    target,
    body: bodyOf(state, target),
  }));
  return bunker ? [...tanks, { target: 'bunker', body: bunker }] : tanks;
}

/** Cuts a shot's line at the first mountain or page edge. Null if it hits neither. */
export function stoppedShot({ map, shotsCrossMountains }: Options, line: Polyline): Polyline | null {
  const stops = [PAGE_EDGE, ...(shotsCrossMountains ? [] : map.mountains.map(polygonOf))];
  const length = Math.min(...stops.map((shape) => lengthUntil(line, shape)));
  return length < Infinity ? withLength(line, length) : null;
}

export function judgeLine(line: Polyline, { target, body }: Target): Call {
  const deepest = minBy(
    segmentsOf(line).map((segment) => deepestPoint(body, segment)),
    (point) => signedDistance(body, point),
  );
  const depth = round(-signedDistance(body, deepest));
  return {
    target,
    depth,
    at: roundPoint(deepest),
    verdict: depth < -LINE_WIDTH ? 'miss' : depth <= LINE_WIDTH ? 'nick' : 'kill',
  };
}

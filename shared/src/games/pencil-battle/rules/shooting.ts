import { minBy } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import {
  deepestPoint,
  lengthUntil,
  polygonOf,
  round,
  roundPoint,
  segmentsOf,
  signedDistance,
  withLength,
  type Body,
  type Polyline,
} from '../../../geometry';
import { PAGE_EDGE } from './moving';
import { bodyOf, bunkerOf, enemySideOf, enemyTanks } from './sides';
import type { Call, Options, State } from './state';

/** Lines and outlines are drawn this wide, so they touch when their middles are this far apart. */
export const LINE_WIDTH = 0.5;
/** A miss or a kill within this depth of the outline is worth a second look. */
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

/** The part of a shot's line before a mountain or the page's edge. Null if it meets neither. */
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

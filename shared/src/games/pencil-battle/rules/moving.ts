import { at, minBy } from '../../../basics/lists';
import { distance, roundPoint, TOLERANCE, type Point } from '../../../geometry/point';
import { endOf, lengthOf, lengthUntil, withLength, type Polyline } from '../../../geometry/polyline';
import {
  extentOf,
  gapBetween,
  gapWithin,
  outlineOfRectangle,
  polygonOf,
  signedDistance,
  type Body,
  type Shape,
} from '../../../geometry/shape';
import { PAGE_AREA, PAGE_CENTRE } from '../maps/page';
import { TANK_WIDTH } from './pencil';
import { bodyOf, bunkerOf, SIDES } from './sides';
import type { Obstacle, State } from './state';

export const PAGE_EDGE = polygonOf(outlineOfRectangle(PAGE_AREA));

const SHORTEST_STEP_BACK = 0.02;
const BISECTIONS = 16;

interface Solid {
  readonly kind: Obstacle;
  readonly shape: Shape;
}

export interface Move {
  /** The line, cut at the first obstacle. */
  readonly line: Polyline;
  readonly to: Point;
  readonly met: Obstacle | 'lake' | null;
}

/** Everything that blocks this tank's move. Dead tanks and old marks do not. */
function solidsFor(state: State, mover: number): Solid[] {
  const { arena } = state.options;
  const tanks = state.tanks.flatMap(({ alive }, tank) => (alive && tank !== mover ? [tank] : []));
  return [
    ...tanks.map((tank): Solid => ({ kind: 'tank', shape: bodyOf(state, tank) })),
    ...SIDES.flatMap((side) => bunkerOf(state.options, side) ?? []).map((shape): Solid => ({
      kind: 'bunker',
      shape,
    })),
    ...state.options.map.mountains.map((outline): Solid => ({ kind: 'mountain', shape: polygonOf(outline) })),
    { kind: 'edge', shape: arena ? { kind: 'circle', centre: PAGE_CENTRE, radius: arena } : PAGE_EDGE },
  ];
}

function gapTo(body: Body, { kind, shape }: Solid): number {
  if (kind === 'edge')
    return shape.kind === 'circle'
      ? -signedDistance(shape, body.centre) - body.radius
      : gapWithin(body, PAGE_AREA);
  const atLeast = distance(body.centre, shape.centre) - extentOf(body) - extentOf(shape);
  return atLeast > 0 ? atLeast : gapBetween(body, shape);
}

/** Works out where a drawn line moves a tank. Only the line, not the tank's body, decides what it runs into. */
export function resolveMove(state: State, tank: number, drawn: Polyline): Move {
  const whole = lengthOf(drawn) < TANK_WIDTH ? withLength(drawn, TANK_WIDTH) : drawn;
  const solids = solidsFor(state, tank);
  const lakes = state.options.map.lakes.map(polygonOf);
  const meetings = [...solids, ...lakes.map((shape) => ({ kind: 'lake' as const, shape }))].map(
    ({ kind, shape }) => ({ kind, length: lengthUntil(whole, shape) }),
  );
  const first = minBy(meetings, ({ length }) => length);
  const met = first.length < Infinity ? first.kind : null;
  const line = met ? withLength(whole, first.length) : whole;
  if (met === 'lake') return { line, to: roundPoint(endOf(line)), met };

  const to = roundPoint(backOff(bodyOf(state, tank), line, solids));
  const isInWater = lakes.some(
    (lake) => distance(lake.centre, to) <= lake.radius && signedDistance(lake, to) <= 0,
  );
  return { line, to, met: isInWater ? 'lake' : met };
}

/** Where a tank comes to rest on a line that runs into nothing. */
export function restingPoint(state: State, tank: number, line: Polyline): Point {
  return roundPoint(backOff(bodyOf(state, tank), line, solidsFor(state, tank)));
}

/** Moves back from the line's end to the first point where the tank overlaps nothing. The start is always free. */
function backOff(body: Body, line: Polyline, solids: readonly Solid[]): Point {
  // Rounding may have left the tank slightly inside an obstacle. Allow that overlap, or the tank could never move.
  const allowances = solids.map((solid) => Math.min(Math.max(0, -gapTo(body, solid)), TOLERANCE / 2) + 1e-9);
  const pointAt = (length: number): Point => endOf(withLength(line, length));
  const overlapAt = (length: number): number => {
    const moved = { ...body, centre: pointAt(length) };
    return Math.max(...solids.map((solid, index) => -gapTo(moved, solid) - at(allowances, index)));
  };

  let free = lengthOf(line);
  let blocked = free;
  // Stepping back by the overlap cannot skip a free point, since the overlap shrinks no faster than the tank moves.
  for (let overlap = overlapAt(free); overlap > 0 && free > 0; overlap = overlapAt(free)) {
    blocked = free;
    free = Math.max(0, free - Math.max(overlap, SHORTEST_STEP_BACK));
  }
  for (let step = 0; step < BISECTIONS && blocked > free; step++) {
    const middle = (free + blocked) / 2;
    if (overlapAt(middle) > 0) blocked = middle;
    else free = middle;
  }
  return pointAt(free);
}

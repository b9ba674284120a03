import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { advance, bearing, TOLERANCE, type Point } from '../../../geometry/point';
import { gapBetween, gapWithin, type Circle } from '../../../geometry/shape';
import { nearestFreeSpot } from '../../../geometry/spots';
import type { Refusal } from '../../../text/phrase';
import { TABLE_CENTRE, zoneOf } from '../maps/table';
import { baseRadius, type Design } from './design';
import { phrase } from './phrases';
import type { Pose, State } from './state';
import { baseOf } from './tanks';

const GRID = 0.5;
const RANK_GAP = 4;
const CORNER_DIAGONAL = 15;

export function isPlacingTogether({ phase, options }: State): boolean {
  return phase === 'placing' && options.placeTogether === true;
}

export function designsOf({ tanks }: State, seat: Seat): Design[] {
  return tanks.filter((tank) => tank.seat === seat).map(({ design }) => design);
}

/** Zones contain no obstacles and never overlap, so only the seat's own tanks can be in the way. */
function baseRefusal(state: State, seat: Seat, base: Circle, others: readonly Circle[]): Refusal | null {
  if (gapWithin(base, zoneOf(state.scores.length, seat, state)) < -TOLERANCE) return phrase('outside-zone');
  return others.some((other) => gapBetween(base, other) < -TOLERANCE) ? phrase('overlaps-tank') : null;
}

export function placementRefusal(
  state: State,
  seat: Seat,
  poses: readonly Pose[],
  index: number,
): Refusal | null {
  const bases = designsOf(state, seat).map((design, tank) => baseOf({ design, pose: at(poses, tank) }));
  return baseRefusal(state, seat, at(bases, index), bases.toSpliced(index, 1));
}

export function formationRefusal(state: State, seat: Seat, poses: readonly Pose[]): Refusal | null {
  const designs = designsOf(state, seat);
  if (state.phase !== 'placing') return phrase('already-placed');
  if (poses.length !== designs.length)
    return phrase('wrong-tank-count', { count: designs.length, given: poses.length });
  for (const [index, { name }] of designs.entries()) {
    const cause = placementRefusal(state, seat, poses, index);
    if (cause) return phrase('bad-tank', { number: index + 1, name, cause });
  }
  return null;
}

/**
 * A default placement: lines facing the centre. An army too large for that is packed in from a corner.
 * The rules use it for a seat that gave no sealed order, so changing it would make such replays fail to verify.
 */
export function suggestFormation(state: State, seat: Seat): Pose[] {
  const designs = designsOf(state, seat);
  const zone = zoneOf(state.scores.length, seat, state);
  const middle = { x: (zone.left + zone.right) / 2, y: (zone.top + zone.bottom) / 2 };
  const heading = Math.round(bearing(middle, TABLE_CENTRE));
  const frontage = zone.bottom - zone.top;
  const perRank = Math.min(designs.length, Math.floor(frontage / RANK_GAP));
  const abreast = (tank: number): Point => {
    const rank = advance(middle, heading, 2 - Math.floor(tank / perRank) * RANK_GAP);
    return advance(
      rank,
      heading + 90,
      ((tank % perRank) - (perRank - 1) / 2) * Math.min(6, Math.max(frontage, CORNER_DIAGONAL) / perRank),
    );
  };
  // With a target far above the zone, the nearest free point is the first one in reading order.
  const packed = (): Point => ({ x: zone.left - 1, y: zone.top - 1000 });

  for (const wishFor of [abreast, packed]) {
    const bases = new Map<number, Circle>();
    for (const tank of range(designs.length).sort(
      (a, b) => baseRadius(at(designs, b)) - baseRadius(at(designs, a)),
    )) {
      const baseAt = (centre: Point): Circle => ({
        kind: 'circle',
        centre,
        radius: baseRadius(at(designs, tank)),
      });
      const spot = nearestFreeSpot(
        wishFor(tank),
        zone,
        GRID,
        (point) => !baseRefusal(state, seat, baseAt(point), [...bases.values()]),
      );
      if (spot) bases.set(tank, baseAt(spot));
    }
    if (bases.size === designs.length)
      return [...bases].sort(([a], [b]) => a - b).map(([, { centre }]) => ({ ...centre, heading }));
  }
  throw new Error('A legal army did not fit its zone');
}

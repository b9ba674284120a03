import { range } from 'es-toolkit';
import type { Seat } from '../../../engine/seats';
import { TOLERANCE, type Point } from '../../../geometry/point';
import { gapWithin, polygonOf, touches, type Rectangle, type Shape } from '../../../geometry/shape';
import { nearestFreeSpot } from '../../../geometry/spots';
import type { Refusal } from '../../../text/phrase';
import { PAGE } from '../maps/page';
import { phrase } from './phrases';
import { bodyAt, bunkerOf, isDefender, seatsOn, sideOfSeat, SIDES, tankCountOf } from './sides';
import type { Options } from './state';

export const HOME_DEPTH = 40;
const RANK_LENGTH = 10;
const RANK_GAP = 14;

/** The area in which a seat places its tanks. Teammates each get a horizontal band of their side's area. */
export function zoneOf(options: Pick<Options, 'defender' | 'teams'>, seat: Seat): Rectangle {
  const side = sideOfSeat(options, seat);
  const partners = seatsOn(options, side);
  const depth = side === options.defender ? PAGE.width / 2 : HOME_DEPTH;
  const height = PAGE.height / partners.length;
  const top = partners.indexOf(seat) * height;
  const [left, right] = side === 0 ? [0, depth] : [PAGE.width - depth, PAGE.width];
  return { left, top, right, bottom: top + height };
}

/** Why a tank cannot be placed at a point, or null if it can. Zones never overlap, so other seats' tanks are ignored. */
export function placementRefusal(
  options: Options,
  seat: Seat,
  point: Point,
  others: readonly Point[],
): Refusal | null {
  const body = bodyAt(options, seat, point);
  if (gapWithin(body, zoneOf(options, seat)) < -TOLERANCE) return phrase('outside-zone');
  const things: Readonly<Record<string, readonly Shape[]>> = {
    tank: others.map((other) => bodyAt(options, seat, other)),
    bunker: SIDES.flatMap((side) => bunkerOf(options, side) ?? []),
    mountain: options.map.mountains.map(polygonOf),
    lake: options.map.lakes.map(polygonOf),
  };
  const touched = Object.entries(things).find(([, shapes]) => shapes.some((shape) => touches(body, shape)));
  return touched ? phrase('touching', { thing: touched[0] }) : null;
}

/** A default placement: tanks in lines, shifted to avoid obstacles. Null if the zone has no room for them all. */
export function suggestFormation(options: Options, seat: Seat): Point[] | null {
  const count = tankCountOf(options, seat);
  const zone = zoneOf(options, seat);
  const front = isDefender(options, seat) ? 58 : 31;
  const height = zone.bottom - zone.top;
  const perRank = Math.floor((RANK_LENGTH * height) / PAGE.height);
  const placed: Point[] = [];
  // Cache the blocked points: a blocked point stays blocked, so no later tank needs to test it again.
  const taken = new Set<string>();
  const isFree = (point: Point): boolean => {
    const key = `${point.x} ${point.y}`;
    if (!taken.has(key) && placementRefusal(options, seat, point, placed)) taken.add(key);
    return !taken.has(key);
  };
  for (const index of range(count)) {
    const rank = Math.floor(index / perRank);
    const rankLength = Math.min(perRank, count - rank * perRank);
    const [x, y] = [front - rank * RANK_GAP, (height * ((index % perRank) + 1)) / (rankLength + 1)];
    const own =
      sideOfSeat(options, seat) === 0 ? { x, y: zone.top + y } : { x: PAGE.width - x, y: zone.bottom - y };
    const spot = nearestFreeSpot(own, zone, 3, isFree);
    if (!spot) return null;
    placed.push(spot);
  }
  return placed;
}

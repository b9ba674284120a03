import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import {
  gapWithin,
  nearestFreeSpot,
  polygonOf,
  TOLERANCE,
  touches,
  type Point,
  type Rectangle,
  type Shape,
} from '../../../geometry';
import type { Refusal } from '../../../text/phrase';
import { PAGE, PAGE_AREA } from '../maps/page';
import { phrase } from './phrases';
import { bodyAt, bunkerOf, SEATS } from './sides';
import type { Options } from './state';

const HOME_DEPTH = 40;
const RANK_LENGTH = 10;
const RANK_GAP = 14;

export function zoneOf({ defender }: Pick<Options, 'defender'>, seat: Seat): Rectangle {
  const depth = seat === defender ? PAGE.width / 2 : HOME_DEPTH;
  return seat === 0 ? { ...PAGE_AREA, right: depth } : { ...PAGE_AREA, left: PAGE.width - depth };
}

/** Why a tank may not be placed at a point, if it may not. The sides' zones never meet, so only its own tanks matter. */
export function placementFault(
  options: Options,
  seat: Seat,
  point: Point,
  others: readonly Point[],
): Refusal | null {
  const body = bodyAt(options, seat, point);
  if (gapWithin(body, zoneOf(options, seat)) < -TOLERANCE) return phrase('outside-zone');
  const things: Readonly<Record<string, readonly Shape[]>> = {
    tank: others.map((other) => bodyAt(options, seat, other)),
    bunker: SEATS.flatMap((side) => bunkerOf(options, side) ?? []),
    mountain: options.map.mountains.map(polygonOf),
    lake: options.map.lakes.map(polygonOf),
  };
  const touched = Object.entries(things).find(([, shapes]) => shapes.some((shape) => touches(body, shape)));
  return touched ? phrase('touching', { thing: touched[0] }) : null;
}

/** Ranks across the page, moved aside from whatever is in the way. Null if the zone has no room for them. */
export function suggestFormation(options: Options, seat: Seat): Point[] | null {
  const count = at(options.tanks, seat);
  const zone = zoneOf(options, seat);
  const front = seat === options.defender ? 58 : 31;
  const placed: Point[] = [];
  // A spot that is taken stays taken, so each is refused only once however many tanks try it.
  const taken = new Set<string>();
  const isFree = (point: Point): boolean => {
    const key = `${point.x} ${point.y}`;
    if (!taken.has(key) && placementFault(options, seat, point, placed)) taken.add(key);
    return !taken.has(key);
  };
  for (const index of range(count)) {
    const rank = Math.floor(index / RANK_LENGTH);
    const rankLength = Math.min(RANK_LENGTH, count - rank * RANK_LENGTH);
    const wish = {
      x: front - rank * RANK_GAP,
      y: (PAGE.height * ((index % RANK_LENGTH) + 1)) / (rankLength + 1),
    };
    const own = seat === 0 ? wish : { x: PAGE.width - wish.x, y: PAGE.height - wish.y };
    const spot = nearestFreeSpot(own, zone, 3, isFree);
    if (!spot) return null;
    placed.push(spot);
  }
  return placed;
}

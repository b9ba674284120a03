// What stands on the page in a state, as drawings that the board and the still pictures share.
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { targetsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import {
  bodyAt,
  bunkerOf,
  seatsOn,
  sideOfSeat,
  SIDES,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Options, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { bearing, distance, normalAngle, type Point } from '@tabletop-tanks/shared/geometry/point';
import { endOf } from '@tabletop-tanks/shared/geometry/polyline';
import { polygonOf, signedDistance, type Body } from '@tabletop-tanks/shared/geometry/shape';
import type { Drawing } from '../../../board/stage/textures';
import { centredBox, type Painter } from '../../../ui/canvas';
import { ORIGIN } from './graphite';
import { paintBunker, paintHulk, paintSunken, paintTank, paintWreck, type Shape, type Stance } from './tanks';

/** Guns and hulls are drawn at directions this far apart. */
const AIM_STEP = 10;
const WRECK_VARIANTS = 4;
/** A dead tank this near to a lake was drowned in it. */
const SHORE = 0.05;

/** A drawing at a place on the page. It stays upright on the screen. */
export interface Doodle extends Point {
  readonly drawing: Drawing;
}

function drawingOf(name: string, { kind, radius, seat }: Shape, paint: Painter): Drawing {
  return {
    key: `${name} ${kind} ${radius} ${seat}`,
    art: () => ({ box: centredBox(2 * radius + 24), paint }),
  };
}

/** Tanks start facing the other side's end of the page, or in a party its middle. */
export function facingOf(options: Options, seat: Seat, place = ORIGIN): number {
  return options.party ? bearing(place, PAGE_CENTRE) : 180 * sideOfSeat(options, seat);
}

/** The stance has directions on the page, and `turn` is how far the page is turned on the screen, in degrees. */
export function tankDrawing(
  options: Options,
  seat: Seat,
  turn = 0,
  { facing = facingOf(options, seat), aim = facing }: Partial<Stance> = {},
  isUnderFire = false,
): Drawing {
  const shape = { ...bodyAt(options, seat, ORIGIN), seat, hasSymbol: options.party !== undefined };
  const drawn = (way: number): number => normalAngle(Math.round((way + turn) / AIM_STEP) * AIM_STEP);
  const stance = { facing: drawn(facing), aim: drawn(aim) };
  return drawingOf(`tank ${stance.facing} ${stance.aim} ${isUnderFire} ${shape.hasSymbol}`, shape, (pen) =>
    paintTank(pen, shape, stance, isUnderFire),
  );
}

/** A hull lies along the move that brought the tank here, or that is about to take it away. */
export function headingOfTank({ options, tanks, marks }: State, tank: number): number {
  const { seat, at: place } = at(tanks, tank);
  const line = marks.findLast(
    (mark) =>
      mark.seat === seat &&
      mark.action === 'move' &&
      (distance(at(mark.line, 0), place) === 0 || distance(endOf(mark.line), place) < TANK_WIDTH * 0.75),
  )?.line;
  return line ? bearing(at(line, 0), endOf(line)) : facingOf(options, seat, place);
}

/** A tank that nobody is aiming keeps its gun on the nearest target. */
export function restingAim(state: State, tank: number): number {
  const { seat, at: place } = at(state.tanks, tank);
  const targets = targetsOf(state, seat).map(({ body }) => body.centre);
  if (targets.length === 0 || state.phase === 'placing') return facingOf(state.options, seat);
  return bearing(
    place,
    minBy(targets, (target) => distance(target, place)),
  );
}

export function wreckVariant({ x, y }: Point): number {
  return Math.round(x + y) % WRECK_VARIANTS;
}

export function wreckOf(body: Body, seat: Seat, isScribbled = true): Doodle {
  const [shape, variant] = [{ ...body, seat }, wreckVariant(body.centre)];
  const paint: Painter = (pen) => (isScribbled ? paintWreck : paintHulk)(pen, shape, variant);
  return { ...body.centre, drawing: drawingOf(`${isScribbled ? 'wreck' : 'hulk'} ${variant}`, shape, paint) };
}

export function wrecksOf({ options, tanks, ruin }: State): Doodle[] {
  const lost = tanks
    .filter(({ alive }) => !alive)
    .map(({ seat, at: place }) => {
      const body = bodyAt(options, seat, place);
      const hasSunk = options.map.lakes.some((lake) => signedDistance(polygonOf(lake), place) <= SHORE);
      if (!hasSunk) return wreckOf(body, seat);
      const shape = { ...body, seat };
      return { ...place, drawing: drawingOf('sunken', shape, (pen) => paintSunken(pen, shape)) };
    });
  const fallen = ruin === null ? null : bunkerOf(options, ruin);
  return fallen && ruin !== null ? [...lost, wreckOf(fallen, at(seatsOn(options, ruin), 0))] : lost;
}

/** The bunkers that still stand, each with its side. */
export function bunkersOf({
  options,
  damage,
  ruin,
}: Pick<State, 'options' | 'damage' | 'ruin'>): (Doodle & { readonly side: number })[] {
  return SIDES.flatMap((side) => {
    const body = bunkerOf(options, side);
    if (!body || ruin === side) return [];
    const shape = { ...body, seat: at(seatsOn(options, side), 0) };
    const [hits, taken] = [options.bunkerHits ?? 1, damage?.[side] ?? 0];
    const drawing = drawingOf(`bunker ${hits} ${taken}`, shape, (pen) =>
      paintBunker(pen, shape, hits, taken),
    );
    return [{ ...body.centre, side, drawing }];
  });
}

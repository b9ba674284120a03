// What stands on the page in a state, as drawings that the board and the still pictures share.
import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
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
import { polygonOf, signedDistance, type Body } from '@tabletop-tanks/shared/geometry/shape';
import type { Drawing } from '../../../board/stage/textures';
import { centredBox, type Painter } from '../../../ui/canvas';
import { ORIGIN } from './graphite';
import { paintBunker, paintHulk, paintSunken, paintTank, paintWreck, type Shape } from './tanks';

/** Guns are drawn at directions this far apart. */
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
    art: () => ({ box: centredBox(2 * radius + 22), paint }),
  };
}

/** Tanks face the other side's end of the page. */
export function facingOf(options: Options, seat: Seat): number {
  return 180 * sideOfSeat(options, seat);
}

/** `aim` is a direction on the page, and `turn` is how far the page is turned on the screen, in degrees. */
export function tankDrawing(options: Options, seat: Seat, aim = facingOf(options, seat), turn = 0): Drawing {
  const shape = { ...bodyAt(options, seat, ORIGIN), seat };
  const stance = {
    facing: facingOf(options, seat) + turn,
    aim: normalAngle(Math.round((aim + turn) / AIM_STEP) * AIM_STEP),
  };
  return drawingOf(`tank ${stance.facing} ${stance.aim}`, shape, (pen) => paintTank(pen, shape, stance));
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

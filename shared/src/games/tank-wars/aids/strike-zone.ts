// The area that a tank can attack next turn, as the union of its fields of view from many reachable points.
import { range } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { advance, bearing, distance, type Point } from '../../../geometry/point';
import { meetingShare, polygonOf } from '../../../geometry/shape';
import { isCeasefire, moveRefusal, reachOf } from '../rules/actions';
import { baseRadius, has } from '../rules/design';
import { Navigator, routeToward } from '../rules/navigator';
import { PathChecker } from '../rules/path-checker';
import type { State } from '../rules/state';
import { weaponsLeft } from './approach';
import { atNextTurn } from './threats';

const RAYS = 48;
const RIM_POINTS = 36;
const GRID_STEPS = 4;
/** Rays are cast this many degrees to each side of a corner, so that one hits the obstacle and one passes it. */
const GRAZE = 0.0001;
/** The total budget of rays. On maps with many corners, fewer viewpoints are sampled. */
const MOST_RAYS = 20_000;

function viewpointsOf(state: State, tank: number): Point[] {
  const { pose, design } = at(state.tanks, tank);
  const navigator = new Navigator(new PathChecker(state, tank));
  const inner = navigator.reachablePoints(design.move / GRID_STEPS);
  const rim = range(RIM_POINTS).flatMap((step) => {
    const far = advance(pose, pose.heading + (360 * step) / RIM_POINTS, design.move);
    return routeToward(navigator, inner, far)?.end ?? [];
  });
  return [pose, ...rim, ...inner];
}

/** Overlapping polygons. A target with a base of `radius` can be attacked if its centre is inside any of them. */
export function strikeZone(position: State, index: number, radius: number): Point[][] {
  const state = atNextTurn(position, at(position.tanks, index).seat);
  if (!state || isCeasefire(state) || moveRefusal(state, index)) return [];
  const tank = at(state.tanks, index);
  const weapon = weaponsLeft(tank).at(-1);
  if (!weapon) return [];
  const reach = reachOf(tank, weapon) + baseRadius(tank.design) + radius;
  const firesOver = weapon === 'gun' && has(tank.design, 'artillery-cannon');
  const obstacles = (firesOver ? [] : state.options.map.obstacles).map(polygonOf);

  const raysFrom = (point: Point): number[] => {
    const corners = obstacles.flatMap(({ edges }) => edges.map(([corner]) => corner));
    const grazing = corners
      .filter((corner) => distance(corner, point) <= 2 * reach)
      .flatMap((corner) => [-GRAZE, GRAZE].map((aside) => (bearing(point, corner) + aside + 360) % 360));
    return [...range(RAYS).map((ray) => (360 * ray) / RAYS), ...grazing].sort((a, b) => a - b);
  };
  const sightFrom = (point: Point): Point[] =>
    raysFrom(point).map((direction) => {
      const ray = [point, advance(point, direction, reach)] as const;
      return advance(
        point,
        direction,
        reach * Math.min(1, ...obstacles.map((shape) => meetingShare(shape, ray) ?? 1)),
      );
    });
  const points = viewpointsOf(state, index);
  const stride = Math.ceil((points.length * raysFrom(tank.pose).length) / MOST_RAYS);
  return points.filter((_, number) => number % stride === 0).map(sightFrom);
}

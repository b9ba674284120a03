import { range } from 'es-toolkit';
import { minBy } from '../../../basics/lists';
import { advance, bearing, distance, type Point } from '../../../geometry/point';
import { curvesToPoint, curvesToPose, straight, turn } from './curves';
import { pathLength, poseAlong, type Path } from './path';
import type { PathChecker } from './path-checker';
import { MAX_PIECES, type Pose } from './state';

/** The clearance, in inches, left when driving around a corner or a tank. */
const CLEARANCE = 0.15;
/** Penalties, in inches, for each piece of a path and for each inch in reverse, so that simple paths are preferred. */
const PIECE_COST = 0.08;
const REVERSE_COST = 0.05;
const MOST_CORNERS = 40;

export interface Route {
  readonly path: Path;
  readonly end: Pose;
  readonly length: number;
}

/** The pathfinder for one tank: turns a destination point into a legal path of arcs and straight runs. */
export class Navigator {
  private readonly origin: Route;
  private cachedPartialRoutes: readonly Route[] | null = null;

  /** Every route starts with the path `soFar`, which lets a player add waypoints. */
  constructor(
    readonly checker: PathChecker,
    soFar: Path = [],
  ) {
    this.origin = {
      path: soFar,
      end: poseAlong(checker.start, soFar, checker.turnRadius),
      length: pathLength(soFar),
    };
  }

  /** A route to the point, ending at `heading` if that is given. Null if no legal path was found. */
  routeTo(point: Point, heading?: number): Route | null {
    if (!this.mayReach(this.origin, point) || this.checker.hazardAt(point)) return null;
    const { turnRadius } = this.checker;
    const curves = (from: Pose): Path[] =>
      heading === undefined
        ? curvesToPoint(from, point, turnRadius)
        : curvesToPose(from, { ...point, heading }, turnRadius);
    const direct = this.bestLeg([this.origin], point, curves);
    const isNearlyStraight =
      direct && direct.length - this.origin.length < distance(this.origin.end, point) * 1.15;
    const route = isNearlyStraight ? direct : this.bestLeg(this.partialRoutes, point, curves);
    return route && route.path.length > 0 && this.checker.follow(route.path).ok ? route : null;
  }

  /** The points of a grid that the tank can drive to. */
  reachablePoints(spacing: number): Point[] {
    const { end, length } = this.origin;
    const steps = Math.floor((this.checker.move - length) / spacing);
    const offsets = range(2 * steps + 1).map((step) => (step - steps) * spacing);
    return offsets
      .flatMap((dx) => offsets.map((dy) => ({ x: end.x + dx, y: end.y + dy })))
      .filter((point) => this.routeTo(point) !== null);
  }

  /** Legal half-inch moves in each direction. They may be the only moves of a tank that is hemmed in. */
  nudges(): Route[] {
    const pieces = (['straight', 'left', 'right'] as const).flatMap((steer) =>
      [false, true].map((reverse) => ({ steer, length: 0.5, reverse })),
    );
    return pieces
      .flatMap((piece) => this.extend(this.origin, [piece]) ?? [])
      .filter(({ path }) => this.checker.follow(path).ok);
  }

  /** Partial routes from which to try a final leg: the start, short manoeuvres, and routes to points beside obstacles. */
  private get partialRoutes(): readonly Route[] {
    if (this.cachedPartialRoutes) return this.cachedPartialRoutes;
    const { turnRadius } = this.checker;
    const manoeuvres = [1, -1].flatMap((gear) => [
      ...[0.6, 1.5].map((inches) => straight(gear * inches)),
      ...[25, 55, 90].flatMap((degrees) => [
        turn(1, gear * degrees, turnRadius),
        turn(-1, gear * degrees, turnRadius),
      ]),
    ]);
    const partialRoutes = [this.origin, ...manoeuvres.flatMap((leg) => this.extend(this.origin, leg) ?? [])];
    for (const point of this.passingPoints().sort(
      (a, b) => distance(a, this.origin.end) - distance(b, this.origin.end),
    )) {
      const partial = this.bestLeg(partialRoutes, point, (from) => curvesToPoint(from, point, turnRadius));
      if (partial) partialRoutes.push(partial);
    }
    return (this.cachedPartialRoutes = partialRoutes);
  }

  private passingPoints(): Point[] {
    const { walls, bases, radius } = this.checker;
    const byCorners = walls
      .filter(({ hazard }) => hazard === 'obstacle')
      .flatMap(({ edge: [a, b] }) =>
        [45, -45].map((slant) => advance(b, bearing(a, b) + slant, (radius + CLEARANCE) * Math.SQRT2)),
      );
    const byTanks = bases.flatMap((base) =>
      [60, -60, 110, -110].map((side) =>
        advance(
          base.centre,
          bearing(base.centre, this.origin.end) + side,
          (base.radius + radius) * 1.12 + CLEARANCE,
        ),
      ),
    );
    const isUsable = (point: Point): boolean =>
      this.mayReach(this.origin, point) && !this.checker.hazardAt(point);
    const corners = byCorners.filter(isUsable);
    // The search is quadratic in the number of corners, so sample them on maps that have many.
    const stride = Math.ceil(corners.length / MOST_CORNERS);
    return [...corners.filter((_, index) => index % stride === 0), ...byTanks.filter(isUsable)];
  }

  private mayReach({ end, length }: Route, point: Point): boolean {
    return length + distance(end, point) <= this.checker.move + 1e-9;
  }

  private bestLeg(
    partialRoutes: readonly Route[],
    point: Point,
    curves: (from: Pose) => Path[],
  ): Route | null {
    const awkwardness = (path: Path): number =>
      pathLength(path) +
      path.length * PIECE_COST +
      pathLength(path.filter(({ reverse }) => reverse)) * REVERSE_COST;
    const legs = partialRoutes
      .filter((partial) => this.mayReach(partial, point))
      .flatMap((partial) =>
        curves(partial.end).map((leg) => ({
          partial,
          leg,
          cost: awkwardness(partial.path) + awkwardness(leg),
        })),
      )
      .sort((a, b) => a.cost - b.cost);
    for (const { partial, leg } of legs) {
      const route = this.extend(partial, leg);
      if (route) return route;
    }
    return null;
  }

  private extend(partial: Route, leg: Path): Route | null {
    const length = partial.length + pathLength(leg);
    if (length > this.checker.move + 1e-9 || partial.path.length + leg.length > MAX_PIECES) return null;
    let { end } = partial;
    for (const piece of leg) {
      if (this.checker.hazardOn(end, piece)) return null;
      end = poseAlong(end, [piece], this.checker.turnRadius);
    }
    return { path: [...partial.path, ...leg], end, length };
  }
}

const REFINEMENTS = 5;

/** The route to `wish` or, if that is unreachable, to the nearest reachable point. */
export function routeToward(navigator: Navigator, reachable: readonly Point[], wish: Point): Route | null {
  const exact = navigator.routeTo(wish);
  if (exact) return exact;
  if (reachable.length === 0)
    return navigator.nudges().sort((a, b) => distance(a.end, wish) - distance(b.end, wish))[0] ?? null;
  let [near, far] = [minBy(reachable, (point) => distance(point, wish)), wish];
  far = advance(near, bearing(near, far), Math.min(1, distance(near, far)));
  for (let step = 0; step < REFINEMENTS; step++) {
    const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
    if (navigator.routeTo(middle)) near = middle;
    else far = middle;
  }
  return navigator.routeTo(near);
}

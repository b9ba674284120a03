// The candidate moves that bots consider: an arc followed by a straight run, forwards or in reverse.
import { at } from '../../../basics/lists';
import { advance, distance, TOLERANCE, type Point } from '../../../geometry/point';
import { distanceToSegment, mayBeNear } from '../../../geometry/segment';
import { curvesToPoint, straight, turn } from '../rules/curves';
import { pathLength, poseAfter, type Path } from '../rules/path';
import { PathChecker } from '../rules/path-checker';
import type { Pose, State } from '../rules/state';

const TURNS = [22, 45, 72, 100, 140];
const SHARES = [0.35, 0.7, 1];
/** The smallest step of `clearRun`. It is short enough that any obstacle on the way comes within `GRAZE` of a step. */
const SHORTEST_STEP = 0.4;
const GRAZE = 0.05;
/** Inches left unused, so that a path is still within the tank's Move after rounding. */
const SLACK = 0.002;

export interface Drive {
  readonly path: Path;
  readonly end: Pose;
}

/** How far the tank can drive straight, up to `most`. Steps by the clearance, which is faster than the exact test. */
function clearRun({ walls, bases, radius }: PathChecker, from: Pose, gear: number, most: number): number {
  const way = advance({ x: 0, y: 0 }, from.heading, gear);
  const roomAt = (run: number): number => {
    const point = { x: from.x + way.x * run, y: from.y + way.y * run };
    let room = most + radius;
    for (const { centre, radius: size } of bases) room = Math.min(room, distance(centre, point) - size);
    for (const { edge } of walls)
      if (mayBeNear(edge, point, room)) room = Math.min(room, distanceToSegment(edge, point));
    return room - radius;
  };
  let [run, room] = [0, roomAt(0)];
  const least = Math.min(GRAZE, room - TOLERANCE);
  while (run + Math.max(0, room) < most) {
    const next = Math.min(most, run + Math.max(room, SHORTEST_STEP));
    room = roomAt(next);
    if (room < least) return run;
    run = next;
  }
  return most;
}

export function spreadOfDrives(checker: PathChecker): Drive[] {
  const { start, move, turnRadius } = checker;
  const drives: Drive[] = [];
  const runOn = (path: Path, from: Pose, gear: number): void => {
    const clear = clearRun(checker, from, gear, move - pathLength(path) - SLACK);
    for (const share of clear > move / 2 ? SHARES : [1])
      for (const run of straight(gear * share * clear))
        drives.push({ path: [...path, run], end: poseAfter(from, run, turnRadius) });
  };
  for (const gear of [1, -1]) {
    runOn([], start, gear);
    for (const hand of [1, -1] as const) {
      const arcs = TURNS.flatMap((degrees) => turn(hand, degrees * hand * gear, turnRadius));
      const longest = arcs.findLastIndex((arc) => !checker.hazardOn(start, arc));
      for (const arc of arcs.slice(0, longest + 1)) runOn([arc], poseAfter(start, arc, turnRadius), gear);
    }
  }
  return drives;
}

export function driveTo(checker: PathChecker, point: Point): Drive[] {
  for (const path of curvesToPoint(checker.start, point, checker.turnRadius)) {
    const end = path.length > 0 && pathLength(path) <= checker.move ? checker.follow(path) : null;
    if (end?.ok) return [{ path, end: end.value }];
  }
  return [];
}

/** Caches `reachablePoints` by pose. Each pose object belongs to one tank, and is replaced when that tank moves. */
const known = new WeakMap<Pose, readonly Point[]>();

/** A sample of the points that a tank can reach in its next move. Ignores other tanks, which may have moved by then. */
export function reachOf(state: State, index: number): readonly Point[] {
  const tank = at(state.tanks, index);
  const reach = known.get(tank.pose) ?? [
    tank.pose,
    ...spreadOfDrives(new PathChecker({ ...state, tanks: [tank] }, 0)).map(({ end }) => end),
  ];
  known.set(tank.pose, reach);
  return reach;
}

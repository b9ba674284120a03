import { memoize } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { ok, type Result } from '../../../basics/result';
import { arcToSegment, distanceToArc, segmentToSegment } from '../../../geometry/arc';
import { edgesOf } from '../../../geometry/outline';
import { distance, round, TOLERANCE, type Point } from '../../../geometry/point';
import { distanceToSegment, mayBeNear, type Segment } from '../../../geometry/segment';
import { polygonOf, type Circle } from '../../../geometry/shape';
import type { Refusal } from '../../../text/phrase';
import { outlineOfTable } from '../maps/table';
import { baseRadius, turnRadius } from './design';
import { arcOf, pathLength, poseAfter, roundPose, type Path } from './path';
import { refuse } from './phrases';
import type { Piece, Pose, State } from './state';
import { baseOf, livingTanks } from './tanks';

type Hazard = 'edge' | 'obstacle' | 'tank';

/** Extra overlap allowed with an obstacle that the tank starts against, so that rounding cannot trap it there. */
const START_LEEWAY = 0.002;
const edgesOfTable = memoize((arena?: number) => edgesOf(outlineOfTable(arena)));

/** Checks one tank's paths against the table's edges, obstacles and other tanks within its reach. */
export class PathChecker {
  readonly start: Pose;
  readonly move: number;
  readonly radius: number;
  readonly turnRadius: number;
  readonly walls: readonly { readonly hazard: Hazard; readonly edge: Segment }[];
  readonly bases: readonly Circle[];

  constructor(state: State, tank: number) {
    const { design, pose } = at(state.tanks, tank);
    this.start = pose;
    this.move = design.move;
    this.radius = baseRadius(design);
    this.turnRadius = turnRadius(design);
    const reach = this.move + this.radius + 1;
    const obstacles = state.options.map.obstacles.flatMap((outline) => polygonOf(outline).edges);
    this.walls = [
      ...edgesOfTable(state.options.arena).map((edge) => ({ hazard: 'edge' as const, edge })),
      ...obstacles.map((edge) => ({ hazard: 'obstacle' as const, edge })),
    ].filter(({ edge }) => distanceToSegment(edge, pose) <= reach);
    // In a party the other tanks drive at the same time, so a path may cross where they stand now.
    this.bases = (state.party ? [] : livingTanks(state))
      .filter((other) => other !== tank)
      .map((other) => baseOf(at(state.tanks, other)))
      .filter((base) => distance(base.centre, pose) - base.radius <= reach);
  }

  hazardAt(point: Point): Hazard | null {
    return this.hazardWithin(
      (edge) => (mayBeNear(edge, point, this.radius) ? distanceToSegment(edge, point) : Infinity),
      (centre) => distance(centre, point),
      0,
    );
  }

  /** What the tank would hit on this piece of path, if anything. The test is exact, not sampled. */
  hazardOn(pose: Pose, piece: Piece): Hazard | null {
    const halfway = poseAfter(pose, { ...piece, length: piece.length / 2 }, this.turnRadius);
    const isNear = (edge: Segment): boolean => mayBeNear(edge, halfway, piece.length / 2 + this.radius);
    if (piece.steer === 'straight') {
      const run = [pose, poseAfter(pose, piece, this.turnRadius)] as const;
      return this.hazardWithin(
        (edge) => (isNear(edge) ? segmentToSegment(run, edge) : Infinity),
        (centre) => distanceToSegment(run, centre),
        START_LEEWAY,
      );
    }
    const arc = arcOf(pose, piece, this.turnRadius);
    return this.hazardWithin(
      (edge) => (isNear(edge) ? arcToSegment(arc, edge) : Infinity),
      (centre) => distanceToArc(arc, centre),
      START_LEEWAY,
    );
  }

  /** Returns the pose at the end of a path, or a refusal if the path is illegal. */
  follow(path: Path): Result<Pose, Refusal> {
    if (pathLength(path) > this.move + TOLERANCE)
      return refuse('path-too-long', { length: round(pathLength(path)), move: this.move });
    let pose = this.start;
    for (const piece of path) {
      const hazard = this.hazardOn(pose, piece);
      if (hazard) return refuse('path-blocked', { hazard });
      pose = poseAfter(pose, piece, this.turnRadius);
    }
    // The rounded pose that gets stored must be legal too, or the tank might be unable to start its next move.
    const hazard = this.hazardAt(roundPose(pose));
    return hazard ? refuse('path-blocked', { hazard }) : ok(roundPose(pose));
  }

  private hazardWithin(
    toEdge: (edge: Segment) => number,
    toPoint: (point: Point) => number,
    leeway: number,
  ): Hazard | null {
    const least = this.radius - TOLERANCE;
    const isTooNear = (gap: number, gapAtStart: () => number): boolean =>
      gap < least && (leeway === 0 || gap < gapAtStart() - leeway);
    if (
      this.bases.some(({ centre, radius }) =>
        isTooNear(toPoint(centre) - radius, () => distance(centre, this.start) - radius),
      )
    )
      return 'tank';
    return (
      this.walls.find(({ edge }) => isTooNear(toEdge(edge), () => distanceToSegment(edge, this.start)))
        ?.hazard ?? null
    );
  }
}

import { sum } from 'es-toolkit';
import type { Arc } from '../../../geometry/arc';
import { advance, normalAngle, round, roundPoint, toDegrees } from '../../../geometry/point';
import type { Piece, Pose } from './state';

export type Path = readonly Piece[];

/** 1 for a right turn and -1 for a left one. */
export type Hand = 1 | -1;

export function pathLength(path: Path): number {
  return sum(path.map(({ length }) => length));
}

export function turningCentre(pose: Pose, hand: Hand, radius: number): { x: number; y: number } {
  return advance(pose, pose.heading + 90 * hand, radius);
}

export function arcOf(pose: Pose, { steer, length, reverse }: Piece, radius: number): Arc {
  const hand = steer === 'right' ? 1 : -1;
  return {
    centre: turningCentre(pose, hand, radius),
    radius,
    from: pose.heading - 90 * hand,
    sweep: hand * (reverse ? -1 : 1) * toDegrees(length / radius),
  };
}

export function poseAfter(pose: Pose, piece: Piece, radius: number): Pose {
  if (piece.steer === 'straight') {
    const { x, y } = advance(pose, pose.heading, piece.reverse ? -piece.length : piece.length);
    return { x, y, heading: pose.heading };
  }
  const { centre, from, sweep } = arcOf(pose, piece, radius);
  const { x, y } = advance(centre, from + sweep, radius);
  return { x, y, heading: normalAngle(pose.heading + sweep) };
}

/** Where the tank is after driving `length` of the path. */
export function poseAlong(start: Pose, path: Path, radius: number, length = Infinity): Pose {
  let [pose, left] = [start, length];
  for (const piece of path) {
    if (left <= 0) break;
    pose = poseAfter(pose, { ...piece, length: Math.min(piece.length, left) }, radius);
    left -= piece.length;
  }
  return pose;
}

/** The first `length` of a path. */
export function pathUpTo(path: Path, length: number): Path {
  return path
    .map((piece, index) => ({
      ...piece,
      length: Math.min(piece.length, round(length - pathLength(path.slice(0, index)))),
    }))
    .filter((piece) => piece.length > 0);
}

export function roundPose(pose: Pose): Pose {
  return { ...roundPoint(pose), heading: round(normalAngle(pose.heading)) % 360 };
}

// The short ways from a pose to a point or another pose on an empty table.
import {
  advance,
  bearing,
  distance,
  normalAngle,
  round,
  shortestTurn,
  toDegrees,
  toRadians,
  type Point,
} from '../../../geometry';
import { turningCentre, type Hand, type Path } from './path';
import type { Piece, Pose } from './state';

const HANDS: readonly Hand[] = [1, -1];

/** Negative lengths are driven in reverse, and those that round to nothing are dropped. */
function piece(steer: Piece['steer'], signedLength: number): Piece[] {
  const length = round(Math.abs(signedLength));
  return length === 0 ? [] : [signedLength < 0 ? { steer, length, reverse: true } : { steer, length }];
}

export function straight(length: number): Piece[] {
  return piece('straight', length);
}

/** The arc that changes the heading by `degrees`. Turning against the hand is done in reverse. */
export function turn(hand: Hand, degrees: number, radius: number): Piece[] {
  return piece(hand === 1 ? 'right' : 'left', toRadians(degrees) * hand * radius);
}

/** An arc and then a straight, both forward or both in reverse. */
export function curvesToPoint(from: Pose, to: Point, radius: number): Path[] {
  return HANDS.flatMap((hand) => {
    const centre = turningCentre(from, hand, radius);
    const runSquared = distance(centre, to) ** 2 - radius ** 2;
    if (runSquared < 0) return [];
    return HANDS.map((gear) => {
      const run = gear * Math.sqrt(runSquared);
      const heading = bearing(centre, to) + toDegrees(Math.atan2(hand * radius, run));
      // Without the nudge, a point dead ahead could come out as a full circle.
      const degrees = normalAngle((heading - from.heading) * hand * gear + 1e-6) * hand * gear;
      return [...turn(hand, degrees, radius), ...straight(run)];
    });
  });
}

/** Arc, straight, arc; or three arcs. Each arc goes the short way round, in whichever gear that takes. */
export function curvesToPose(from: Pose, to: Pose, radius: number): Path[] {
  const arc = (hand: Hand, start: number, end: number): Piece[] =>
    turn(hand, shortestTurn(end - start), radius);
  return HANDS.flatMap((first) =>
    HANDS.flatMap((last) => {
      const [a, b] = [turningCentre(from, first, radius), turningCentre(to, last, radius)];
      const apart = distance(a, b);
      const sideways = (first - last) * radius;
      const tangents =
        apart < Math.abs(sideways)
          ? []
          : HANDS.map((gear) => {
              const run = gear * Math.sqrt(apart ** 2 - sideways ** 2);
              const heading = bearing(a, b) + toDegrees(Math.atan2(sideways, run));
              return [
                ...arc(first, from.heading, heading),
                ...straight(run),
                ...arc(last, heading, to.heading),
              ];
            });
      const threePoint =
        first !== last || apart > 4 * radius
          ? []
          : HANDS.map((side) => {
              const middle = advance(
                a,
                bearing(a, b) + side * toDegrees(Math.acos(apart / (4 * radius))),
                2 * radius,
              );
              const [enter, leave] = [bearing(a, middle) + 90 * first, bearing(b, middle) + 90 * first];
              return [
                ...arc(first, from.heading, enter),
                ...arc(first === 1 ? -1 : 1, enter, leave),
                ...arc(last, leave, to.heading),
              ];
            });
      return [...tangents, ...threePoint];
    }),
  );
}

// Short paths of arcs and straight runs from a pose to a point or to another pose, ignoring obstacles.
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
} from '../../../geometry/point';
import { turningCentre, type Hand, type Path } from './path';
import type { Piece, Pose } from './state';

const HANDS: readonly Hand[] = [1, -1];

/** One piece of a path. A negative length means reverse. Returns no piece if the length rounds to zero. */
function piece(steer: Piece['steer'], signedLength: number): Piece[] {
  const length = round(Math.abs(signedLength));
  return length === 0 ? [] : [signedLength < 0 ? { steer, length, reverse: true } : { steer, length }];
}

export function straight(length: number): Piece[] {
  return piece('straight', length);
}

/** The arc that changes the heading by `degrees`. If that is opposite to the steering, the tank reverses. */
export function turn(hand: Hand, degrees: number, radius: number): Piece[] {
  return piece(hand === 1 ? 'right' : 'left', toRadians(degrees) * hand * radius);
}

/** Paths made of an arc and then a straight run, both forwards or both in reverse. */
export function curvesToPoint(from: Pose, to: Point, radius: number): Path[] {
  return HANDS.flatMap((hand) => {
    const centre = turningCentre(from, hand, radius);
    const runSquared = distance(centre, to) ** 2 - radius ** 2;
    if (runSquared < 0) return [];
    return HANDS.map((gear) => {
      const run = gear * Math.sqrt(runSquared);
      const heading = bearing(centre, to) + toDegrees(Math.atan2(hand * radius, run));
      // The small offset stops rounding error from turning a point straight ahead into a full circle.
      const degrees = normalAngle((heading - from.heading) * hand * gear + 1e-6) * hand * gear;
      return [...turn(hand, degrees, radius), ...straight(run)];
    });
  });
}

/** Paths of the form arc–straight–arc or arc–arc–arc. Each arc takes the shorter way round, reversing if needed. */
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

import { sum } from 'es-toolkit';
import { at } from '../basics/lists';
import { between, distance, type Point } from './point';
import type { Segment } from './segment';
import { meetingShare, type Shape } from './shape';

export type Polyline = readonly Point[];

export function segmentsOf(line: Polyline): Segment[] {
  return line.slice(1).map((end, index) => [at(line, index), end]);
}

export function lengthOf(line: Polyline): number {
  return sum(segmentsOf(line).map(([a, b]) => distance(a, b)));
}

export function endOf(line: Polyline): Point {
  return at(line, line.length - 1);
}

/** Cuts the line to `length`. If the line is too short, extends its last segment. */
export function withLength(line: Polyline, length: number): Point[] {
  let left = length;
  for (let index = 1; ; index++) {
    const [a, b] = [at(line, index - 1), at(line, index)];
    const piece = distance(a, b);
    if (left <= piece || index === line.length - 1)
      return [...line.slice(0, index), piece === 0 ? b : between(a, b, left / piece)];
    left -= piece;
  }
}

export function splitAt(line: Polyline, length: number): [Point[], Point[]] {
  const head = withLength(line, length);
  return [head, [endOf(head), ...line.slice(head.length - 1)]];
}

/** The distance along the line to where it first hits the shape's outline, or Infinity if it never does. */
export function lengthUntil(line: Polyline, shape: Shape): number {
  let run = 0;
  for (let index = 1; index < line.length; index++) {
    const segment = [at(line, index - 1), at(line, index)] as const;
    const share = meetingShare(shape, segment);
    if (share !== null) return run + share * distance(...segment);
    run += distance(...segment);
  }
  return Infinity;
}

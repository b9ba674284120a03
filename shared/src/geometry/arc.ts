import { advance, bearing, distance, normalAngle, type Point } from './point';
import { crossingShare, distanceToSegment, type Segment } from './segment';

export interface Arc {
  readonly centre: Point;
  readonly radius: number;
  /** The angle from the centre to the arc's start, in degrees. */
  readonly from: number;
  /** How far the arc extends, in degrees. Positive is clockwise. */
  readonly sweep: number;
}

function spans({ from, sweep }: Arc, degrees: number): boolean {
  return normalAngle((degrees - from) * Math.sign(sweep)) <= Math.abs(sweep);
}

function endsOf({ centre, radius, from, sweep }: Arc): Point[] {
  return [advance(centre, from, radius), advance(centre, from + sweep, radius)];
}

export function distanceToArc(arc: Arc, point: Point): number {
  if (spans(arc, bearing(arc.centre, point))) return Math.abs(distance(arc.centre, point) - arc.radius);
  return Math.min(...endsOf(arc).map((end) => distance(end, point)));
}

export function arcToSegment(arc: Arc, segment: Segment): number {
  const [a, b] = segment;
  const along = bearing(a, b);
  const across = advance({ x: 0, y: 0 }, along + 90, 1);
  const offset = (a.x - arc.centre.x) * across.x + (a.y - arc.centre.y) * across.y;
  // Candidates for the arc's nearest point: its ends, and where it faces a segment end, parallels the segment or
  // crosses its line.
  const crossings =
    Math.abs(offset) <= arc.radius
      ? [1, -1].map((side) => along + 90 + (side * Math.acos(offset / arc.radius) * 180) / Math.PI)
      : [];
  const inner = [along + 90, along - 90, ...crossings]
    .filter((degrees) => spans(arc, degrees))
    .map((degrees) => advance(arc.centre, degrees, arc.radius));
  return Math.min(
    distanceToArc(arc, a),
    distanceToArc(arc, b),
    ...[...endsOf(arc), ...inner].map((point) => distanceToSegment(segment, point)),
  );
}

export function segmentToSegment(first: Segment, second: Segment): number {
  if (crossingShare(first, second) !== null) return 0;
  return Math.min(
    distanceToSegment(second, first[0]),
    distanceToSegment(second, first[1]),
    distanceToSegment(first, second[0]),
    distanceToSegment(first, second[1]),
  );
}

import { polygonArea, polygonHull } from 'd3-polygon';
import simplify from 'simplify-js';
import { maxBy } from '../basics/lists';
import { cornersOf, isSimple, type Outline } from './outline';
import { between, type Point } from './point';
import { segmentsOf } from './polyline';
import { crossingShare } from './segment';
import { outlineOf } from './symmetry';

const areaOf = (points: readonly Point[]): number => Math.abs(polygonArea(points.map(({ x, y }) => [x, y])));

/**
 * People overshoot when they close a freehand loop. Returns the largest loop in the line, or the whole line if that is
 * larger.
 */
function largestLoop(line: readonly Point[]): readonly Point[] {
  const edges = segmentsOf(line);
  const loops = edges.flatMap((edge, first) =>
    edges.slice(first + 2).flatMap((other, later) => {
      const share = crossingShare(edge, other);
      return share === null ? [] : [[between(...edge, share), ...line.slice(first + 1, first + later + 3)]];
    }),
  );
  return maxBy([...loops, line], (loop) => (isSimple(outlineOf(loop)) ? areaOf(loop) : 0));
}

/** Turns a freehand line into an outline that does not cross itself. Null if it encloses less than `leastArea`. */
export function outlineFromSketch(
  sketch: readonly Point[],
  { mostCorners, leastArea }: { mostCorners: number; leastArea: number },
): Outline | null {
  let line = [...sketch];
  for (let tolerance = 0.5; tolerance === 0.5 || line.length > mostCorners; tolerance *= 1.4)
    line = simplify(line, tolerance, true);
  if (line.length < 3) return null;
  const loop = outlineOf(largestLoop(line));
  // If the line is a scribble with no good loop, use its convex hull instead.
  const hull = polygonHull(outlineOf(line).map(([x, y]) => [x, y])) ?? [];
  const outline = isSimple(loop) && areaOf(cornersOf(loop)) > areaOf(cornersOf(hull)) / 4 ? loop : hull;
  return outline.length >= 3 && isSimple(outline) && areaOf(cornersOf(outline)) >= leastArea ? outline : null;
}

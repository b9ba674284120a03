// The geometry of a model as it is seen: its faces, their order, and its outline.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { encloses } from '@tabletop-tanks/shared/geometry/outline';
import { advance, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { overlap, type Box } from '../../ui/canvas';
import { flatten, unit } from './light';
import { dot, plus, type Model, type Part, type Solid, type Vector } from './model';

export interface Face {
  /** Clockwise, seen from outside. */
  readonly corners: readonly Vector[];
  readonly normal: Vector;
}

interface Faces {
  /** Each side's corners are two of the base's, and then the two above them. */
  readonly sides: readonly Face[];
  readonly ends: readonly [base: Face, cap: Face];
}

/** The directions along which parts are compared, to find which is in front. */
const AXES: readonly Vector[] = [
  { x: 0, y: 0, z: 1 },
  ...range(8).map((step) => ({ ...advance({ x: 0, y: 0 }, step * 22.5, 1), z: 0 })),
];
const TOUCHING = 1e-4;

function faceOf(corners: readonly Vector[]): Face {
  const normal = corners.reduce(
    (sum, a, index) => {
      const b = at(corners, (index + 1) % corners.length);
      return plus(sum, { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x });
    },
    { x: 0, y: 0, z: 0 },
  );
  return { corners, normal: unit(normal) };
}

/** Remembers a function of a part, since a model is painted at many headings. */
function perPart<Key extends Part, Value>(compute: (part: Key) => Value): (part: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (part) => {
    const value = known.get(part) ?? compute(part);
    known.set(part, value);
    return value;
  };
}

export const facesOf = perPart(({ base, cap }: Solid): Faces => {
  const sides = base.map((corner, index) => {
    const next = (index + 1) % base.length;
    return faceOf([corner, at(base, next), at(cap, next), at(cap, index)]);
  });
  return { sides, ends: [faceOf(base.toReversed()), faceOf(cap)] };
});

export const isFacing = ({ normal }: Pick<Face, 'normal'>, direction: Vector): boolean =>
  dot(normal, direction) > TOUCHING;

/** A ball looks this much larger than it is, since it is seen at a slant but drawn round. */
export const BALL_SLANT = 1.08;

/** Clockwise polygons that together cover a part, seen from `direction`. */
export function silhouetteOf(part: Part, direction: Vector): Point[][] {
  if (part.kind === 'ball') {
    const centre = flatten(part.centre, direction);
    return [range(0, 360, 15).map((degrees) => advance(centre, degrees, part.radius * BALL_SLANT))];
  }
  const { sides, ends } = facesOf(part);
  return [...sides, ...ends]
    .filter((face) => isFacing(face, direction))
    .map(({ corners }) => corners.map((corner) => flatten(corner, direction)));
}

export function boxAround(points: Iterable<Point>, margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** Points whose bounding box is the part's, studs included. */
export function extremesOf(part: Part, direction: Vector): Point[] {
  if (part.kind === 'ball') return silhouetteOf(part, direction).flat();
  const studs = part.studs.map((stud) => ({ ...stud, z: stud.z + 2 * part.studRadius }));
  return [...part.base, ...part.cap, ...studs].map((corner) => flatten(corner, direction));
}

/** Whether a point of the ground is hidden behind the model, seen from `direction`. */
export function hides(model: Model, direction: Vector, point: Point): boolean {
  return model.some((part) =>
    part.kind === 'ball'
      ? distance(flatten(part.centre, direction), point) <= part.radius * BALL_SLANT
      : silhouetteOf(part, direction).some((corners) =>
          encloses(
            corners.map(({ x, y }) => [x, y]),
            point,
          ),
        ),
  );
}

const spansOf = perPart((part: Part) =>
  AXES.map((axis) => {
    const [corners, radius] =
      part.kind === 'ball' ? [[part.centre], part.radius] : [[...part.base, ...part.cap], 0];
    const along = corners.map((corner) => dot(corner, axis));
    return { least: Math.min(...along) - radius, most: Math.max(...along) + radius };
  }),
);

/** Positive if `a` is behind `b`, negative if it is in front, and 0 if neither can hide the other. */
function depthOrder(a: Part, b: Part, eye: Vector): number {
  const [first, second] = [spansOf(a), spansOf(b)];
  let [widest, order, apart] = [-Infinity, 0, 0];
  for (const [index, axis] of AXES.entries()) {
    const [one, other] = [at(first, index), at(second, index)];
    const [before, after] = [other.least - one.most, one.least - other.most];
    const [gap, sign] = [Math.max(before, after), Math.sign((before - after) * dot(axis, eye))];
    if (gap > -TOUCHING) {
      if (sign * apart < 0) return 0;
      apart ||= sign;
    }
    // Parts that run into each other are ordered along the axis on which they overlap least.
    if (gap > widest && sign !== 0) [widest, order] = [gap, sign];
  }
  return apart || order;
}

/** The parts in an order in which to paint them, so that each covers those behind it. */
export function backToFront(model: Model, eye: Vector): Part[] {
  const boxes = model.map((part) => boxAround(extremesOf(part, eye)));
  const [seen, ordered] = [new Set<number>(), new Array<Part>()];
  const visit = (part: Part, index: number): void => {
    if (seen.has(index)) return;
    seen.add(index);
    model.forEach((other, otherIndex) => {
      if (
        !seen.has(otherIndex) &&
        overlap(at(boxes, index), at(boxes, otherIndex)) &&
        depthOrder(other, part, eye) > 0
      )
        visit(other, otherIndex);
    });
    ordered.push(part);
  };
  model.forEach(visit);
  return ordered;
}

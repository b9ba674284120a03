// Toy models, built from solid parts. x is forwards, y is to the right and z is up. Angles are in degrees.
import { advance, toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Painter } from '../../ui/canvas';

export interface Vector extends Point {
  readonly z: number;
}

export interface Finish {
  /** From 0 for felt or paper to 1 for polished plastic. The default is 0.5. */
  readonly gloss?: number;
  /** The spacing of lines round the sides, such as a 3D print's layers or a book's pages. */
  readonly layers?: number;
  /** Shines by itself, so it is not shaded. */
  readonly isLamp?: boolean;
}

/** A flat picture on a part. It is painted round the origin, with `across` and `down` as its unit vectors. */
export interface Print {
  readonly origin: Vector;
  readonly across: Vector;
  readonly down: Vector;
  readonly paint: Painter;
}

/** The solid between two polygons with the same number of corners. Seen from beyond the cap, both run clockwise. */
export interface Solid extends Finish {
  readonly kind: 'solid';
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly base: readonly Vector[];
  readonly cap: readonly Vector[];
  /** Convex, with parallel sides that are shaded as one curved surface. */
  readonly isSmooth: boolean;
  readonly studs: readonly Vector[];
  readonly studRadius: number;
  readonly prints: readonly Print[];
}

export interface Ball extends Finish {
  readonly kind: 'ball';
  readonly colour: string;
  readonly centre: Vector;
  readonly radius: number;
}

export type Part = Solid | Ball;

/** Parts may touch, but should not run far into each other, because each is painted whole. */
export type Model = readonly Part[];

/** The centre of a part's underside. A missing coordinate is 0. */
type Anchor = Partial<Vector>;

export const plus = (a: Vector, b: Vector, times = 1): Vector => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
  z: a.z + b.z * times,
});
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;

export function centreOf(corners: readonly Vector[]): Vector {
  return corners.reduce((sum, corner) => plus(sum, corner, 1 / corners.length), { x: 0, y: 0, z: 0 });
}

/** Twice the polygon's area, positive if it runs clockwise. */
function winding(corners: readonly Point[]): number {
  return corners.reduce((sum, a, index) => {
    const b = corners[(index + 1) % corners.length] ?? a;
    return sum + a.x * b.y - b.x * a.y;
  }, 0);
}

/** An upright solid on any footprint. `taper` is the size of its top, as a share of the footprint's. */
export function prism(
  footprint: readonly Point[],
  { z = 0, height, taper = 1 }: { z?: number; height: number; taper?: number },
  colour: string,
  finish: Finish = {},
): Solid {
  const base = (winding(footprint) < 0 ? footprint.toReversed() : footprint).map(({ x, y }) => ({ x, y, z }));
  const middle = centreOf(base);
  const cap = base.map(({ x, y }) => ({
    x: middle.x + (x - middle.x) * taper,
    y: middle.y + (y - middle.y) * taper,
    z: z + height,
  }));
  return {
    kind: 'solid',
    colour,
    base,
    cap,
    isSmooth: false,
    studs: [],
    studRadius: 0,
    prints: [],
    ...finish,
  };
}

/** A box, `length` along x and `width` along y. `round` is the radius of its upright edges. */
export function block(
  size: Anchor & { length: number; width: number; height: number; round?: number; taper?: number },
  colour: string,
  finish?: Finish,
): Solid {
  const { x = 0, y = 0, length, width, round = 0, taper = 1 } = size;
  const footprint = range(4).flatMap((quarter) => {
    const corner = {
      x: x + (quarter % 3 === 0 ? 1 : -1) * (length / 2 - round),
      y: y + (quarter < 2 ? 1 : -1) * (width / 2 - round),
    };
    return round > 0 ? range(4).map((step) => advance(corner, quarter * 90 + step * 30, round)) : [corner];
  });
  return { ...prism(footprint, size, colour, finish), isSmooth: round > 0 && taper === 1 };
}

/** An upright cylinder, or with `taper` a cone. With few `sides` it has flat faces, as a pencil has. */
export function cylinder(
  size: Anchor & { radius: number; height: number; taper?: number; sides?: number },
  colour: string,
  finish?: Finish,
): Solid {
  const { x = 0, y = 0, radius, taper = 1, sides = 20 } = size;
  const footprint = range(sides).map((side) => advance({ x, y }, (side * 360) / sides, radius));
  return { ...prism(footprint, size, colour, finish), isSmooth: sides > 8 && taper === 1 };
}

/** A cylinder that lies along x. The anchor is the centre of its back end, and its cap is the front end. */
export function tube(
  { x, y, z, length, ...size }: Anchor & { length: number; radius: number; taper?: number; sides?: number },
  colour: string,
  finish?: Finish,
): Solid {
  const upright = cylinder({ sides: 14, ...size, height: length }, colour, finish);
  return mapSolid(mapSolid(upright, pitchBy(-90)), shiftBy({ x, y, z }));
}

/** The anchor is the ball's centre. */
export function ball(
  { x = 0, y = 0, z = 0, radius }: Anchor & { radius: number },
  colour: string,
  finish?: Finish,
): Ball {
  return { kind: 'ball', colour, centre: { x, y, z }, radius, ...finish };
}

/** Adds studs to the top of an upright solid. */
export function studded(solid: Solid, points: readonly Point[], studRadius: number): Solid {
  const { z } = centreOf(solid.cap);
  return { ...solid, studRadius, studs: points.map(({ x, y }) => ({ x, y, z })) };
}

/** Adds a picture to the middle of the top of an upright solid, in the model's own units. */
export function printed(solid: Solid, paint: Painter): Solid {
  const print = {
    origin: centreOf(solid.cap),
    across: { x: 1, y: 0, z: 0 },
    down: { x: 0, y: 1, z: 0 },
    paint,
  };
  return { ...solid, prints: [...solid.prints, print] };
}

type Mapping = (point: Vector) => Vector;

function mapSolid(solid: Solid, map: Mapping, scale = 1): Solid {
  const prints = solid.prints.map(({ origin, across, down, paint }) => {
    const direction = (vector: Vector): Vector => plus(map(plus(origin, vector)), map(origin), -1);
    return { origin: map(origin), across: direction(across), down: direction(down), paint };
  });
  return {
    ...solid,
    prints,
    base: solid.base.map(map),
    cap: solid.cap.map(map),
    studs: solid.studs.map(map),
    studRadius: solid.studRadius * scale,
    layers: solid.layers && solid.layers * scale,
  };
}

function mapModel(model: Model, map: Mapping, scale = 1): Model {
  return model.map((part) =>
    part.kind === 'ball'
      ? { ...part, centre: map(part.centre), radius: part.radius * scale }
      : mapSolid(part, map, scale),
  );
}

function shiftBy({ x = 0, y = 0, z = 0 }: Anchor): Mapping {
  return (point) => plus(point, { x, y, z });
}

/** Rotates the first axis towards the second. */
function rotation(from: keyof Vector, to: keyof Vector, degrees: number): Mapping {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  return (point) => {
    const rotated = { ...point };
    rotated[from] = point[from] * cos - point[to] * sin;
    rotated[to] = point[from] * sin + point[to] * cos;
    return rotated;
  };
}

function pitchBy(degrees: number): Mapping {
  return rotation('x', 'z', degrees);
}

export const moved = (model: Model, by: Anchor): Model => mapModel(model, shiftBy(by));
/** Turns a model clockwise about the z axis. */
export const turned = (model: Model, degrees: number): Model => mapModel(model, rotation('x', 'y', degrees));
/** Raises a model's front, about the y axis. */
export const pitched = (model: Model, degrees: number): Model => mapModel(model, pitchBy(degrees));
/** Raises a model's right side, about the x axis. */
export const rolled = (model: Model, degrees: number): Model => mapModel(model, rotation('y', 'z', degrees));
export const scaled = (model: Model, scale: number): Model =>
  mapModel(model, ({ x, y, z }) => ({ x: x * scale, y: y * scale, z: z * scale }), scale);

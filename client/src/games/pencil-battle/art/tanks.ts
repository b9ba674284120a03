// Tanks and bunkers, alive and scribbled out, each painted round the origin.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { advance, toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import { mix } from '../../../board/art/light';
import { glow } from '../../../board/art/particles';
import { seatStyleOf } from '../../../board/art/seat-style';
import { seededRandom, stroke, withTransform, type Pen } from '../../../ui/canvas';
import {
  closed,
  crossOut,
  GRAPHITE,
  hatch,
  inside,
  ORIGIN,
  PAPER,
  path,
  pencilLine,
  pencilLines,
  rimOf,
  rubOut,
  shade,
} from './graphite';
import { LAKE_INK, wave } from './lakes';

/** A body's shape and size, and whose it is. */
export interface Shape extends Omit<Body, 'centre'> {
  readonly seat: Seat;
}

/** Directions in degrees. `facing` is a multiple of 90, because square tanks do not turn. */
export interface Stance {
  readonly facing: number;
  readonly aim: number;
}

export const SCRIBBLE = { colour: '#2c2a33', width: 0.45, alpha: 0.85 };

const inkOf = (seat: Seat): string => mix(seatStyleOf(seat).dark, '#14121c', 0.5);

function outlineOf({ kind, radius }: Omit<Shape, 'seat'>, inset = 0): Point[] {
  return rimOf({ kind, centre: ORIGIN, radius: radius - inset });
}

/** The outline that the rules test, at its exact place and width. It is drawn twice, to be the darkest line. */
function paintOutline(pen: Pen, shape: Shape): void {
  for (const colour of [GRAPHITE, inkOf(shape.seat)]) pencilLine(pen, outlineOf(shape), { colour });
}

/** Only the outline and some shading that stops short of it, so that the paper between two lines shows. */
export function paintTarget(pen: Pen, shape: Shape): void {
  hatch(pen, outlineOf(shape, 1.3), 0.5, { colour: seatStyleOf(shape.seat).colour, width: 0.35, alpha: 0.6 });
  paintOutline(pen, shape);
}

function boxOf(left: number, top: number, right: number, bottom: number): Point[] {
  return path(left, top, right, top, right, bottom, left, bottom);
}

function paintPart(pen: Pen, rim: readonly Point[], fill: string, ink: string): void {
  rubOut(pen, rim, mix(PAPER, fill, 0.45));
  shade(pen, rim, fill);
  stroke(pen, `${ink}80`, 0.35, closed(rim));
  pencilLine(pen, closed(rim), { colour: ink, width: 0.4 });
}

/** A tank from above. Only its gun reaches beyond the outline that the rules test. */
export function paintTank(pen: Pen, shape: Shape, { facing, aim }: Stance): void {
  const { colour, dark, light } = seatStyleOf(shape.seat);
  const [rim, ink] = [outlineOf(shape), inkOf(shape.seat)];
  // The tracks are as large as the outline has room for.
  const [length, inner, outer] = shape.kind === 'circle' ? [2.75, 1.5, 2.95] : [3.35, 1.8, 3.35];
  glow(pen, 0.3, 0.4, 7.6, `${colour}60`, `${colour}40`, `${colour}00`);
  rubOut(pen, rim);
  shade(pen, rim, light);
  withTransform(pen, ORIGIN, toRadians(facing), () =>
    inside(pen, rim, () => {
      paintPart(pen, boxOf(-3.3, -inner, 3.3, inner), colour, ink);
      for (const side of [-1, 1]) {
        paintPart(pen, boxOf(-length, side * inner, length, side * outer), dark, ink);
        const links = range(-2, 3).map((link) => {
          const x = link * length * 0.38;
          return path(x, side * (inner + 0.35), x, side * (outer - 0.35));
        });
        pencilLines(pen, links, { colour: PAPER, width: 0.36 });
      }
      pencilLines(pen, [path(-2.6, -0.9, -2.6, 0.9)], { colour: dark, width: 0.3 });
    }),
  );
  paintOutline(pen, shape);
  withTransform(pen, ORIGIN, toRadians(aim), () => {
    paintPart(pen, boxOf(0, -0.55, 6.6, 0.55), colour, ink);
    paintPart(pen, boxOf(6.2, -0.8, 7.4, 0.8), dark, ink);
    paintPart(
      pen,
      outlineOf({ kind: shape.kind, radius: shape.radius * 0.43 }),
      mix(colour, light, 0.5),
      ink,
    );
  });
  pencilLine(pen, path(-0.85, 0, -0.65, -0.55, -0.1, -0.85), { colour: '#ffffff', width: 0.45 });
}

/** A brick fort with a box for each hit that it can take. Each hit crosses out a box and adds a crack. */
export function paintBunker(pen: Pen, shape: Shape, hits: number, taken: number): void {
  const { colour, dark, light } = seatStyleOf(shape.seat);
  const [rim, ink] = [outlineOf(shape), inkOf(shape.seat)];
  glow(pen, 0.5, 0.6, 14, `${colour}70`, `${colour}48`, `${colour}00`);
  rubOut(pen, rim);
  shade(pen, rim, light, 0.4);
  const battlements = range(4).flatMap((tooth) => {
    const left = tooth * 4.5 - 8;
    return path(left, -2, left + 2.5, -2, left + 2.5, -0.2, left + 4.5, -0.2);
  });
  inside(pen, rim, () => {
    pencilLine(pen, path(-2, 0, -2, -7), { colour: ink, width: 0.55 });
    paintPart(pen, path(-1.8, -7, 4.6, -5.3, -1.8, -3.4), colour, ink);
    const wall = [...battlements, ...path(10, 9, -8, 9)];
    paintPart(pen, wall, colour, ink);
    const mortar = range(4).flatMap((row) => [
      path(-8, 2 * row + 1.4, 8, 2 * row + 1.4),
      ...range(5).map((brick) => {
        const x = brick * 3.6 - 7.2 + (row % 2) * 1.8;
        return path(x, 2 * row + 1.4, x, 2 * row + 3.4);
      }),
    ]);
    pencilLines(pen, mortar, { colour: dark, width: 0.28, shake: 0.06 });
  });
  if (hits === 1) paintPart(pen, path(-2, 8, -2, 4, -1.2, 2.6, 1.2, 2.6, 2, 4, 2, 8), ink, ink);
  const pitch = Math.min(4.6, 15 / hits);
  for (const hit of range(hits > 1 ? hits : 0)) {
    const centre = { x: (hit - (hits - 1) / 2) * pitch, y: 4.4 };
    paintPart(pen, rimOf({ kind: 'square', centre, radius: pitch * 0.38 }), '#ffffff', ink);
    if (hit >= taken) continue;
    crossOut(pen, centre, pitch * 0.4, { width: 0.8 });
    const crack = range(5).map((bend) => advance(ORIGIN, 200 + hit * 125 + (bend % 2) * 16, 8 - bend * 1.4));
    pencilLine(pen, crack, { width: 0.7, shake: 0.2 });
  }
  paintOutline(pen, shape);
}

/** The furious line that crosses out a kill: to and fro one way, and then another. */
export function scribbleOf(radius: number, variant: number): Point[] {
  const random = seededRandom(variant + 2);
  return [-40, 35].flatMap((slope) =>
    range(9).map((turn) => {
      const across = (turn / 4 - 1) * 0.98;
      const reach = (turn % 2 ? 1 : -1) * Math.sqrt(1.15 - across ** 2) * (0.95 + 0.45 * random());
      return advance(
        advance(ORIGIN, slope + 90, across * (radius + 1.8)),
        slope + 14 * random(),
        reach * (radius + 1.6),
      );
    }),
  );
}

/** What the blast leaves, before it is scribbled out: a smudge, flying dashes and a pale hulk. */
export function paintHulk(pen: Pen, shape: Shape, variant: number): void {
  const { radius } = shape;
  const random = seededRandom(variant + 11);
  glow(pen, 0, 0, radius + 7, '#3a363c38', '#3a363c20', '#3a363c00');
  const burst = range(22).map((spike) =>
    advance(ORIGIN, spike * 16.4 + 8 * random(), radius + (spike % 2 ? 2 : 4.2 + 2.6 * random())),
  );
  shade(pen, burst, '#f7a42c', 0.4);
  pencilLine(pen, closed(burst), { width: 0.25, alpha: 0.4 });
  shade(pen, outlineOf(shape, 0.9), seatStyleOf(shape.seat).colour, 0.4);
  pencilLine(pen, outlineOf(shape), { colour: inkOf(shape.seat), alpha: 0.7 });
}

export function paintWreck(pen: Pen, shape: Shape, variant: number): void {
  paintHulk(pen, shape, variant);
  pencilLine(pen, scribbleOf(shape.radius, variant), SCRIBBLE);
}

/** A drowned tank: a faint outline under the waves, with only its gun above them. */
export function paintSunken(pen: Pen, shape: Shape): void {
  const { colour } = seatStyleOf(shape.seat);
  shade(pen, outlineOf(shape), mix(colour, LAKE_INK, 0.6), 0.4);
  paintPart(pen, path(-0.9, 0, 1.6, -5, 2.8, -4.4, 0.6, 0.4), colour, inkOf(shape.seat));
  pencilLines(pen, [wave(ORIGIN, 9), wave({ x: 0.6, y: 2.2 }, 6.5)], { colour: LAKE_INK });
  const bubbles = path(-2.6, -2.4, -1.6, -4.8).map((centre) =>
    rimOf({ kind: 'circle', centre, radius: 0.7 }),
  );
  pencilLines(pen, bubbles, { colour: LAKE_INK, width: 0.3 });
}

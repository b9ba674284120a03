// Tanks and bunkers, alive and scribbled out, each painted round the origin.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { advance, toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import { mix } from '../../../board/art/light';
import { glow } from '../../../board/art/particles';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { rotate } from '../../../board/stage/projection';
import { fillBlurred, seededRandom, stroke, withTransform, type Pen } from '../../../ui/canvas';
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
  ring,
  rubOut,
  shade,
} from './graphite';
import { LAKE_INK, wave } from './lakes';

/** A body's shape and size, and whose it is. */
export interface Shape extends Omit<Body, 'centre'> {
  readonly seat: Seat;
  /** In a party all turrets are round, and show their seat's symbol. */
  readonly hasSymbol?: boolean;
}

/** Directions in degrees. `facing` turns only the hull, because the rules' squares do not turn. */
export interface Stance {
  readonly facing: number;
  readonly aim: number;
}

export const SCRIBBLE = { colour: '#2c2a33', width: 0.55, alpha: 0.9 };

const inkOf = (seat: Seat): string => mix(seatStyleOf(seat).dark, '#14121c', 0.5);

function outlineOf({ kind, radius }: Omit<Shape, 'seat'>, inset = 0): Point[] {
  return rimOf({ kind, centre: ORIGIN, radius: radius - inset });
}

/** The outline that the rules test, at its exact place and width. It is drawn twice, to be the darkest line. */
function paintOutline(pen: Pen, shape: Shape): void {
  for (const colour of [GRAPHITE, inkOf(shape.seat)]) pencilLine(pen, outlineOf(shape), { colour });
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

/** Half the length and width of a hull with its tracks. */
export const HULL = { length: 8.2, width: 7.2, track: 2.7 };

/** One side of a shape, and its mirror image. */
const mirrored = (side: readonly Point[]): Point[] => [
  ...side,
  ...side.map(({ x, y }) => ({ x, y: -y })).reverse(),
];

const DECK = mirrored(path(7.2, 1.6, 5.4, 4.5, -6, 4.5));
/** The deck and both tracks. */
const SILHOUETTE = mirrored(
  path(
    7.2,
    1.6,
    5.4,
    4.5,
    7.4,
    4.5,
    8.2,
    5.3,
    8.2,
    6.4,
    7.4,
    7.2,
    -7.4,
    7.2,
    -8.2,
    6.4,
    -8.2,
    5.3,
    -7.4,
    4.5,
    -6,
    4.5,
  ),
);

/** A box with its corners cut off. */
function bevelled(left: number, top: number, right: number, bottom: number, cut: number): Point[] {
  return [
    ...path(left + cut, top, right - cut, top, right, top + cut, right, bottom - cut),
    ...path(right - cut, bottom, left + cut, bottom, left, bottom - cut, left, top + cut),
  ];
}

/** The hull and tracks do not count in the rules. So they are paler than the turret, and thinly outlined. */
function paintHull(pen: Pen, seat: Seat, facing: number): void {
  const { colour, dark, light } = seatStyleOf(seat);
  const { length, width, track } = HULL;
  const lead = { colour: dark, width: 0.45, shake: 0.09 };
  withTransform(pen, ORIGIN, toRadians(facing), () => {
    shade(pen, DECK, mix(light, colour, 0.55), 0.9);
    hatch(pen, DECK, 0.9, { colour: light, width: 0.3, alpha: 0.6 });
    for (const side of [-1, 1]) {
      const top = side * (width - track / 2) - track / 2;
      const belt = bevelled(-length, top, length, top + track, 0.8);
      shade(pen, belt, mix(dark, GRAPHITE, 0.55), 0.85);
      const links = range(-3, 4).map((link) => path(link * 2.05, top + 0.7, link * 2.05, top + track - 0.7));
      pencilLine(pen, closed(belt), lead);
      pencilLines(pen, links, { colour: light, width: 0.6 });
      const lamp = ring({ x: 5.5, y: side * 2.5 }, 0.7);
      shade(pen, lamp, '#ffd83d');
      pencilLine(pen, lamp, { ...lead, width: 0.25, shake: 0 });
    }
  });
}

function paintGun(pen: Pen, { seat }: Shape, aim: number): void {
  const { colour, dark } = seatStyleOf(seat);
  withTransform(pen, ORIGIN, toRadians(aim), () => {
    paintPart(pen, boxOf(0, -0.85, 11.6, 0.85), colour, dark);
    pencilLine(pen, path(1, -0.25, 10.6, -0.25), { colour: '#ffffff', width: 0.3, alpha: 0.8 });
    paintPart(pen, boxOf(11.2, -1.3, 13.2, 1.3), dark, dark);
  });
}

/** The edge of the card that a tank is cut from, and its shadow. Both lie outside the hull. */
function paintCardEdge(pen: Pen, seat: Seat, facing: number): void {
  const rim = SILHOUETTE.map((corner) => rotate(corner, toRadians(facing)));
  const shifted = (right: number, down: number): Point[] =>
    rim.map(({ x, y }) => ({ x: x + right, y: y + down }));
  const [shadow, outside] = [new Path2D(), new Path2D()];
  for (const { x, y } of shifted(1.5, 2.6)) shadow.lineTo(x, y);
  for (const { x, y } of rim) outside.lineTo(x, y);
  outside.rect(-20, -20, 40, 40);
  pen.save();
  pen.clip(outside, 'evenodd');
  fillBlurred(pen, shadow, '#2a1608b0', 1.8);
  stroke(pen, inkOf(seat), 0.6, closed(shifted(0, 1.4)));
  for (const down of [1.4, 0.7]) rubOut(pen, shifted(0, down), '#b9814a');
  pen.restore();
  pencilLine(pen, closed(rim), { colour: inkOf(seat), width: 0.35 });
}

/** A tank from above. Its turret is the shape that the rules test, and is the boldest thing about it.
 * Under fire the rest all but disappears, so that what looks solid is exactly what can be hit. */
export function paintTank(pen: Pen, shape: Shape, { facing, aim }: Stance, isUnderFire = false): void {
  const { colour, dark } = seatStyleOf(shape.seat);
  const [rim, ink] = [outlineOf(shape), inkOf(shape.seat)];
  pen.save();
  if (isUnderFire) pen.globalAlpha *= 0.2;
  else paintCardEdge(pen, shape.seat, facing);
  paintHull(pen, shape.seat, facing);
  withTransform(pen, { x: 1.2, y: 1.5 }, 0, () => rubOut(pen, rim, '#1c100a55'));
  withTransform(pen, { x: 1.5, y: 2 }, toRadians(aim), () =>
    rubOut(pen, boxOf(4, -0.8, 13, 0.8), '#1c100a38'),
  );
  // A rim of bare paper sets the turret off from the hull.
  stroke(pen, PAPER, 1.5, rim);
  paintGun(pen, shape, aim);
  pen.restore();
  rubOut(pen, rim, mix(colour, dark, 0.6));
  inside(pen, rim, () => {
    withTransform(pen, { x: -0.8, y: -0.9 }, 0, () => rubOut(pen, rim, colour));
    glow(pen, -1.6, -1.8, 3.4, '#ffffff80', '#ffffff20', '#ffffff00');
    // The outline is thickened inwards only, so its outer edge stays where the rules have it.
    stroke(pen, ink, 1.5, rim);
  });
  if (shape.hasSymbol) paintEmblem(pen, seatStyleOf(shape.seat), shape.radius * 0.8, '#ffffff');
  else paintPart(pen, outlineOf({ kind: shape.kind, radius: shape.radius * 0.4 }), '#ffffff', ink);
  paintOutline(pen, shape);
}

/** A tank or bunker for the magnifier. Its colour stops short of the outline, so that paper shows between two lines. */
export function paintTarget(pen: Pen, shape: Shape, stance: Stance | null): void {
  if (stance) {
    pen.globalAlpha = 0.45;
    paintHull(pen, shape.seat, stance.facing);
    pen.globalAlpha = 1;
    paintGun(pen, shape, stance.aim);
  }
  rubOut(pen, outlineOf(shape));
  shade(pen, outlineOf(shape, 1.3), seatStyleOf(shape.seat).colour);
  rubOut(pen, outlineOf({ kind: shape.kind, radius: shape.radius * 0.3 }));
  paintOutline(pen, shape);
}

/** A brick fort with a box for each hit that it can take. Each hit crosses out a box and adds a crack. */
export function paintBunker(pen: Pen, shape: Shape, hits: number, taken: number): void {
  const { colour, dark, light } = seatStyleOf(shape.seat);
  const [rim, ink] = [outlineOf(shape), inkOf(shape.seat)];
  withTransform(pen, { x: 1.4, y: 1.4 }, 0, () =>
    hatch(pen, rim, 0.7, { colour: dark, width: 0.35, alpha: 0.6 }),
  );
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
        advance(ORIGIN, slope + 90, across * (radius + 3.4)),
        slope + 14 * random(),
        reach * (radius + 3.2),
      );
    }),
  );
}

/** What the blast leaves, before it is scribbled out: a smudge, flying dashes and a pale hulk. */
export function paintHulk(pen: Pen, shape: Shape, variant: number): void {
  const { radius } = shape;
  const random = seededRandom(variant + 11);
  glow(pen, 0, 0, radius + 10, '#2a1c14b0', '#3a2a2060', '#3a363c00');
  const burst = range(22).map((spike) =>
    advance(ORIGIN, spike * 16.4 + 8 * random(), radius + (spike % 2 ? 3.5 : 6.5 + 3 * random())),
  );
  shade(pen, burst, '#ff8a1c', 0.85);
  pencilLine(pen, closed(burst), { width: 0.25, alpha: 0.4 });
  pen.save();
  pen.globalAlpha *= 0.55;
  if (radius < HULL.width) paintHull(pen, shape.seat, 20 + 40 * variant);
  pen.restore();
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

// Pencil strokes and shading on rough paper. Lengths are in millimetres.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { LINE_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import { advance, bearing, between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Polyline } from '@tabletop-tanks/shared/geometry/polyline';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { memoize, once, range } from 'es-toolkit';
import { boxAround } from '../../../board/art/faces';
import { mix } from '../../../board/art/light';
import { seatStyleOf } from '../../../board/art/seat-style';
import { rotate } from '../../../board/stage/projection';
import type { Drawing } from '../../../board/stage/textures';
import {
  HANDWRITING,
  paintCanvas,
  seededRandom,
  trace,
  withTransform,
  type Box,
  type Painter,
  type Pen,
} from '../../../ui/canvas';

export const GRAPHITE = '#34343c';
export const PAPER = '#fdf8e8';
export const ORIGIN: Point = { x: 0, y: 0 };

const GRAIN_PIXELS = 96;
/** The size of one speck. It stays fine in a picture that is much enlarged. */
const GRAIN = { millimetres: 0.2, mostPixels: 1.5 };
const WIDEST_WRITING = 72;
const SHADES = 20;
const TILE = { x: 0, y: 0, width: GRAIN_PIXELS, height: GRAIN_PIXELS };

/** The colour of the lead in a seat's pencil. */
export function leadOf(seat: Seat): string {
  const { colour, dark } = seatStyleOf(seat);
  return mix(colour, dark, 0.45);
}

/** A tile with random opacity in each pixel, which imitates the tooth of the paper. */
const tooth = once(() =>
  paintCanvas(TILE, 1, (pen) => {
    const [random, image] = [seededRandom(3), pen.createImageData(GRAIN_PIXELS, GRAIN_PIXELS)];
    for (let alpha = 3; alpha < image.data.length; alpha += 4)
      image.data[alpha] = 255 * (1 - 0.75 * random() ** 2);
    pen.putImageData(image, 0, 0);
  }),
);

const tileOf = memoize((colour: string) =>
  paintCanvas(TILE, 1, (pen) => {
    pen.drawImage(tooth(), 0, 0);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = colour;
    pen.fillRect(0, 0, GRAIN_PIXELS, GRAIN_PIXELS);
  }),
);

/** Paints with grainy ink. Its alpha is baked in, because WebKit ignores `globalAlpha` for patterns. */
function withGrain(pen: Pen, colour: string, alpha: number, paint: Painter): void {
  const shade = Math.round(pen.globalAlpha * alpha * SHADES) / SHADES;
  const opacity = Math.round(255 * shade)
    .toString(16)
    .padStart(2, '0');
  const pattern = pen.createPattern(tileOf(colour + opacity), 'repeat');
  const { a, b } = pen.getTransform();
  pattern?.setTransform(
    new DOMMatrix().scale(Math.min(GRAIN.millimetres, GRAIN.mostPixels / Math.hypot(a, b))),
  );
  pen.save();
  pen.globalAlpha = 1;
  pen.fillStyle = pen.strokeStyle = pattern ?? colour;
  paint(pen);
  pen.restore();
}

export interface PencilStyle {
  /** As `#rrggbb`. */
  readonly colour?: string;
  readonly width?: number;
  readonly alpha?: number;
  /** The largest random wobble of the line. */
  readonly shake?: number;
}

export function pencilLines(
  pen: Pen,
  lines: readonly Polyline[],
  { colour = GRAPHITE, width = LINE_WIDTH, alpha = 1, shake = 0 }: PencilStyle = {},
): void {
  withGrain(pen, colour, alpha, () => {
    pen.lineWidth = width;
    pen.beginPath();
    for (const line of lines)
      (shake > 0 ? shaken(line, shake) : line).forEach(({ x, y }, index) =>
        index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y),
      );
    pen.stroke();
  });
}

export function pencilLine(pen: Pen, line: Polyline, style?: PencilStyle): void {
  pencilLines(pen, [line], style);
}

function shaken(points: Polyline, shake: number): Point[] {
  const first = at(points, 0);
  const random = seededRandom(first.x + first.y * 7);
  const stray = (): number => (random() * 2 - 1) * shake;
  const dense = points.slice(1).flatMap((end, index) => {
    const steps = Math.ceil(distance(at(points, index), end) / 2.2);
    return range(steps).map((step) => between(at(points, index), end, (step + 1) / steps));
  });
  return [first, ...dense].map(({ x, y }) => ({ x: x + stray(), y: y + stray() }));
}

/** Sketches a shape's outline twice, in slightly bowed strokes that run past each corner. */
export function sketchOutline(pen: Pen, corners: Polyline, colour: string): void {
  const random = seededRandom(at(corners, 0).x);
  for (const [width, alpha, stray] of [
    [0.5, 0.85, 0.45],
    [0.28, 0.5, 1.1],
  ] as const) {
    const strokes = corners.map((from, index) => {
      const to = at(corners, (index + 1) % corners.length);
      const [way, length] = [bearing(from, to), distance(from, to)];
      const [bow, phase] = [stray * Math.min(1, length / 10), 7 * random()];
      return range(11).map((step) =>
        advance(
          advance(from, way, (step / 10) * (length + 2 * bow) - bow),
          way + 90,
          bow * Math.sin(phase + step * 0.7),
        ),
      );
    });
    pencilLines(pen, strokes, { colour, width, alpha });
  }
}

/** Colours a shape in, with the side of the lead. */
export function shade(pen: Pen, rim: Polyline, colour: string, alpha = 1): void {
  withGrain(pen, colour, alpha, () => {
    trace(pen, rim);
    pen.fill();
  });
}

/** Rubs a shape back to clean paper, or to a flat colour. */
export function rubOut(pen: Pen, rim: Polyline, colour = PAPER): void {
  pen.fillStyle = colour;
  trace(pen, rim);
  pen.fill();
}

export function inside(pen: Pen, rim: Polyline, paint: Painter): void {
  pen.save();
  trace(pen, rim);
  pen.clip();
  paint(pen);
  pen.restore();
}

/** Fills a shape with quick, uneven strokes. `slope` is their direction in degrees. */
export function hatch(pen: Pen, rim: Polyline, spacing: number, style: PencilStyle, slope = -55): void {
  const { x, y, width, height } = boxAround(rim);
  const [middle, reach] = [{ x: x + width / 2, y: y + height / 2 }, Math.hypot(width, height) / 2];
  const random = seededRandom(x + y);
  const strokes = range(Math.ceil((2 * reach) / spacing)).map((index) =>
    [-reach, reach].map((end) =>
      advance(advance(middle, slope + 90, (index + random() * 0.9) * spacing - reach), slope, end),
    ),
  );
  inside(pen, rim, () => pencilLines(pen, strokes, style));
}

export function closed(points: Polyline): Point[] {
  return [...points, at(points, 0)];
}

/** A line from its coordinates: x, y, x, y and so on. */
export function path(...numbers: readonly number[]): Point[] {
  return range(numbers.length / 2).map((index) => ({
    x: at(numbers, 2 * index),
    y: at(numbers, 2 * index + 1),
  }));
}

export function rimOf({ kind, centre, radius }: Body): Point[] {
  const [corners, reach] = kind === 'circle' ? [32, radius] : [4, radius * Math.SQRT2];
  return closed(range(corners).map((corner) => advance(centre, 45 + (corner * 360) / corners, reach)));
}

export function ring(centre: Point, radius: number): Point[] {
  return rimOf({ kind: 'circle', centre, radius });
}

export function crossOut(pen: Pen, { x, y }: Point, reach: number, style: PencilStyle): void {
  const random = seededRandom(x * 3 + y);
  const arm = (): number => reach * (0.85 + random() * 0.3);
  const strokes = [1, -1].map((side) => path(x - side * arm(), y - arm(), x + side * arm(), y + arm()));
  pencilLines(pen, strokes, { shake: 0.12, ...style });
}

/** Returns the width of the writing. */
export function handwrite(
  pen: Pen,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
  align: CanvasTextAlign = 'center',
): number {
  pen.font = `${size}px ${HANDWRITING}`;
  withGrain(pen, colour, 1, () => {
    pen.textAlign = align;
    pen.textBaseline = 'alphabetic';
    pen.fillText(text, x, y, WIDEST_WRITING);
  });
  return Math.min(WIDEST_WRITING, pen.measureText(text).width);
}

/** How far the pen is turned on its canvas, in radians. */
export function rotationOf(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.atan2(b, a);
}

/** Paints so that up is up the canvas, however the page is turned. `turn` converts the page's points. */
export function upright(pen: Pen, paint: (turn: (point: Point) => Point) => void): void {
  const rotation = rotationOf(pen);
  withTransform(pen, ORIGIN, -rotation, () => paint((point) => rotate(point, rotation)));
}

/** A drawing that is painted in millimetres, for marks and particles. One of its units is `unit` millimetres. */
export function inUnits(key: string, unit: number, { x, y, width, height }: Box, paint: Painter): Drawing {
  const box = { x: x / unit, y: y / unit, width: width / unit, height: height / unit };
  const scaled: Painter = (pen) => {
    pen.scale(1 / unit, 1 / unit);
    paint(pen);
  };
  return { key, art: () => ({ box, paint: scaled }) };
}

import { at } from '@tabletop-tanks/shared/basics/lists';
import { LINE_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import { between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { memoize, range } from 'es-toolkit';
import { HANDWRITING, paintCanvas, seededRandom, trace, type Pen } from '../../../ui/canvas';

export const GRAPHITE = '#34343c';

const GRAIN_PIXELS = 96;
const GRAIN_MM = 13;
const SHADES = 25;
const TILE = { x: 0, y: 0, width: GRAIN_PIXELS, height: GRAIN_PIXELS };

/** A tile of the colour with random opacity in each pixel, which imitates pencil on rough paper. */
const tileOf = memoize((colour: string) =>
  paintCanvas(TILE, 1, (pen) => {
    const random = seededRandom(3);
    pen.fillStyle = colour;
    for (const pixel of range(GRAIN_PIXELS ** 2)) {
      pen.globalAlpha = 1 - 0.7 * random() ** 2;
      pen.fillRect(pixel % GRAIN_PIXELS, Math.floor(pixel / GRAIN_PIXELS), 1, 1);
    }
  }),
);

const shadesOf = memoize((colour: string) =>
  memoize((shade: number) =>
    paintCanvas(TILE, 1, (pen) => {
      pen.globalAlpha = shade / SHADES;
      pen.drawImage(tileOf(colour), 0, 0);
    }),
  ),
);

/** The pencil texture as a pattern. Alpha is baked in, because WebKit ignores `globalAlpha` for patterns. */
function grain(pen: Pen, colour: string, alpha = 1): CanvasPattern | string {
  const pattern = pen.createPattern(shadesOf(colour)(Math.round(alpha * SHADES)), 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(GRAIN_MM / GRAIN_PIXELS));
  return pattern ?? colour;
}

export interface PencilStyle {
  readonly colour?: string;
  readonly width?: number;
  readonly alpha?: number;
  /** The largest random wobble of the line, in millimetres. */
  readonly shake?: number;
}

export function pencilLine(
  pen: Pen,
  points: readonly Point[],
  { colour = GRAPHITE, width = LINE_WIDTH, alpha = 1, shake = 0 }: PencilStyle = {},
): void {
  pen.save();
  pen.strokeStyle = grain(pen, colour, pen.globalAlpha * alpha);
  pen.lineWidth = width;
  pen.globalAlpha = 1;
  trace(pen, shake > 0 ? shaken(points, shake) : points);
  pen.stroke();
  pen.restore();
}

function shaken(points: readonly Point[], shake: number): Point[] {
  const first = at(points, 0);
  const random = seededRandom(first.x + first.y * 7);
  const stray = (): number => (random() * 2 - 1) * shake;
  const dense = points.slice(1).flatMap((end, index) => {
    const steps = Math.ceil(distance(at(points, index), end) / 2.2);
    return range(steps).map((step) => between(at(points, index), end, (step + 1) / steps));
  });
  return [first, ...dense].map(({ x, y }) => ({ x: x + stray(), y: y + stray() }));
}

export function closed(points: readonly Point[]): Point[] {
  return [...points, at(points, 0)];
}

export function rimOf({ kind, centre: { x, y }, radius }: Body): Point[] {
  const [corners, reach] = kind === 'circle' ? [28, radius] : [4, radius * Math.SQRT2];
  return closed(
    range(corners)
      .map((corner) => Math.PI / 4 + (corner * 2 * Math.PI) / corners)
      .map((angle) => ({ x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach })),
  );
}

export function hatch(pen: Pen, rim: readonly Point[], spacing: number, hand: PencilStyle): void {
  const [xs, ys] = [rim.map(({ x }) => x), rim.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const random = seededRandom(left + top);
  const slant = (bottom - top) * 0.7;
  pen.save();
  trace(pen, rim);
  pen.clip();
  for (let x = left - slant; x < right; x += spacing * (0.7 + random() * 0.6)) {
    pencilLine(
      pen,
      [
        { x, y: bottom },
        { x: x + slant + random() * spacing, y: top },
      ],
      { ...hand, alpha: (hand.alpha ?? 1) * (0.6 + random() * 0.4) },
    );
  }
  pen.restore();
}

export function crossOut(pen: Pen, { x, y }: Point, reach: number, hand: PencilStyle): void {
  const random = seededRandom(x * 3 + y);
  const arm = (): number => reach * (0.85 + random() * 0.3);
  for (const side of [1, -1])
    pencilLine(
      pen,
      [
        { x: x - side * arm(), y: y - arm() },
        { x: x + side * arm(), y: y + arm() },
      ],
      { shake: 0.12, ...hand },
    );
}

export function handwrite(
  pen: Pen,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
  align: CanvasTextAlign = 'center',
): void {
  pen.font = `${size}px ${HANDWRITING}`;
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  pen.fillStyle = grain(pen, colour);
  pen.fillText(text, x, y, 90);
}

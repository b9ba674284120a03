import type { Point } from '@tabletop-tanks/shared/geometry/point';

export type Pen = CanvasRenderingContext2D;

/** Draws on a 2D canvas, so the same code serves the board, thumbnails and saved pictures. */
export type Painter = (pen: Pen) => void;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Art {
  readonly box: Box;
  readonly paint: Painter;
}

const FONT = '"Nunito Variable", system-ui, sans-serif';

export const HANDWRITING = '"Patrick Hand", cursive';

/** A canvas does not wait for fonts, so load them before painting text. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled([FONT, HANDWRITING].map((font) => document.fonts.load(`16px ${font}`)));
}

export function centredBox(width: number, height = width): Box {
  return { x: -width / 2, y: -height / 2, width, height };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function paintCanvas(
  box: Box,
  pixelsPerUnit: number,
  paint: Painter,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  canvas.width = Math.round(box.width * pixelsPerUnit);
  canvas.height = Math.round(box.height * pixelsPerUnit);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no 2D canvas');
  pen.scale(canvas.width / box.width, canvas.height / box.height);
  pen.translate(-box.x, -box.y);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paint(pen);
  return canvas;
}

/** Paints with the origin translated and rotated, then restores the transform. */
export function withTransform(pen: Pen, { x, y }: Point, angle: number, paint: Painter): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  paint(pen);
  pen.restore();
}

export function fillBox(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  // Older browsers lack `roundRect`.
  const [right, bottom] = [x + width, y + height];
  const corner = Math.min(radius, Math.abs(width) / 2, Math.abs(height) / 2);
  pen.moveTo(x + width / 2, y);
  pen.arcTo(right, y, right, bottom, corner);
  pen.arcTo(right, bottom, x, bottom, corner);
  pen.arcTo(x, bottom, x, y, corner);
  pen.arcTo(x, y, right, y, corner);
  pen.fill();
}

export function disc(pen: Pen, colour: string | CanvasGradient, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fill();
}

/** Fills a path with soft edges. Safari has no blur filter, so this is the shadow of a shape that is off the canvas. */
export function fillBlurred(pen: Pen, path: Path2D, colour: string, blur: number): void {
  const away = 8192;
  const { a, b, c, d, e, f } = pen.getTransform();
  pen.save();
  pen.setTransform(a, b, c, d, e - away, f);
  pen.shadowOffsetX = away;
  pen.shadowColor = colour;
  pen.shadowBlur = blur * Math.hypot(a, b);
  pen.fillStyle = '#000';
  pen.fill(path);
  pen.restore();
}

export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function stroke(pen: Pen, colour: string, width: number, points: readonly Point[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  trace(pen, points);
  pen.stroke();
}

export function label(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  outline?: string,
): void {
  // Browsers render tiny text badly, so draw it large and scale it down.
  withTransform(pen, { x, y }, 0, () => {
    pen.scale(size / 100, size / 100);
    pen.font = `800 100px ${FONT}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    if (outline) {
      pen.strokeStyle = outline;
      pen.lineWidth = 25;
      pen.strokeText(text, 0, 0);
    }
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
  });
}

let ruler: Pen | null | undefined;

/** The width of the text as `label` draws it. */
export function labelWidth(text: string, size: number): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) throw new Error('The browser gave no 2D canvas');
  ruler.font = `800 100px ${FONT}`;
  return (ruler.measureText(text).width * size) / 100;
}

/** Seeded random numbers in [0, 1), so that textures look the same on every redraw. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => {
    const wave = Math.sin(seed * 12.9898 + ++count * 78.233) * 43_758.5453;
    return wave - Math.floor(wave);
  };
}

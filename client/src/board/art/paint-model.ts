// Paints lit models on a 2D canvas. However the pen is turned, height goes up the canvas and the lamp stays put.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { between, distance, toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp, sortBy } from 'es-toolkit';
import { disc, fillBlurred, withTransform, type Art, type Pen } from '../../ui/canvas';
import { rotate } from '../stage/projection';
import {
  backToFront,
  BALL_SLANT,
  boxAround,
  extremesOf,
  facesOf,
  isFacing,
  silhouetteOf,
  type Face,
} from './faces';
import { flatten, lightOn, tone, viewAt, type View } from './light';
import { centreOf, dot, moved, plus, type Ball, type Model, type Solid, type Vector } from './model';

const SHADOW = '10 12 22';
/** How soft a shadow is, as a share of the model's height. */
const SOFTNESS = 0.22;
const STUD_HEIGHT = 0.7;

interface Brush extends View {
  readonly pen: Pen;
  /** The size of a canvas pixel, in the model's units. */
  readonly pixel: number;
  /** The direction to the lower right of the canvas, which is away from the lamp. */
  readonly away: Point;
}

function brushOf(pen: Pen): Brush {
  const { a, b } = pen.getTransform();
  const angle = Math.atan2(b, a);
  return { ...viewAt(angle), pen, pixel: 1 / Math.hypot(a, b), away: rotate({ x: 0.8, y: 0.6 }, -angle) };
}

function pathOf(polygons: readonly (readonly Point[])[], isClosed = true): Path2D {
  const path = new Path2D();
  for (const corners of polygons) {
    corners.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (isClosed) path.closePath();
  }
  return path;
}

const along = ({ x, y }: Point, way: Point, length: number): Point => ({
  x: x + way.x * length,
  y: y + way.y * length,
});

function gradient(
  pen: Pen,
  from: Point,
  to: Point,
  stops: readonly (readonly [number, string])[],
): CanvasGradient {
  const fill = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  for (const [share, colour] of stops) fill.addColorStop(clamp(share, 0, 1), colour);
  return fill;
}

function paintSides(brush: Brush, solid: Solid, sides: readonly Face[]): void {
  const { pen, eye, pixel } = brush;
  const [foot, head] = [flatten(centreOf(solid.base), eye), flatten(centreOf(solid.cap), eye)];
  const quads = sides.map(({ corners }) => corners.map((corner) => flatten(corner, eye)));
  const colours = sides.map(({ normal }) => tone(solid.colour, lightOn(normal, brush, solid)));
  const length = distance(foot, head);
  if (solid.isSmooth && length > pixel / 4) {
    // The sides are parallel strips, so one gradient across them shades them all, and blends the narrow ones.
    const across = { x: (foot.y - head.y) / length, y: (head.x - foot.x) / length };
    const spans = quads.map((quad) =>
      quad.map(({ x, y }) => (x - foot.x) * across.x + (y - foot.y) * across.y),
    );
    const [least, most] = [Math.min(...spans.flat()), Math.max(...spans.flat())];
    const stops = spans.flatMap((span, index) => {
      const [start, end] = [
        (Math.min(...span) - least) / (most - least),
        (Math.max(...span) - least) / (most - least),
      ];
      const shares = end - start > 0.3 ? [start + 0.02, end - 0.02] : [(start + end) / 2];
      return shares.map((share) => [share, at(colours, index)] as const);
    });
    pen.fillStyle = gradient(pen, along(foot, across, least), along(foot, across, most), stops);
    pen.fill(pathOf(quads));
  } else {
    pen.lineWidth = pixel * 0.7;
    const depths = sides.map(({ corners }, index) => ({ index, depth: dot(centreOf(corners), eye) }));
    for (const { index } of sortBy(depths, ['depth'])) {
      const path = pathOf([at(quads, index)]);
      pen.fillStyle = pen.strokeStyle = at(colours, index);
      pen.fill(path);
      pen.stroke(path);
    }
  }
  const axis = plus(centreOf(solid.cap), centreOf(solid.base), -1);
  const count = solid.layers
    ? Math.min(Math.sqrt(dot(axis, axis)) / solid.layers, length / (2.5 * pixel))
    : 0;
  if (count < 2) return;
  const lines = quads.flatMap((quad) =>
    Array.from({ length: Math.round(count) - 1 }, (_, line) =>
      [0, 1].map((end) => between(at(quad, end), at(quad, 3 - end), (line + 1) / Math.round(count))),
    ),
  );
  pen.strokeStyle = `rgb(${SHADOW} / 0.2)`;
  pen.lineWidth = (0.3 * length) / count;
  pen.stroke(pathOf(lines, false));
}

/** Paints the top or the underside, with a sheen and with edges that catch the light. */
function paintEnd(brush: Brush, solid: Solid, { corners, normal }: Face, edge: number): void {
  const { pen, eye, away } = brush;
  const seen = corners.map((corner) => flatten(corner, eye));
  const box = boxAround(seen);
  const [centre, reach] = [
    { x: box.x + box.width / 2, y: box.y + box.height / 2 },
    (box.width + box.height) / 4,
  ];
  const [near, far] = [along(centre, away, -reach), along(centre, away, reach)];
  const [light, gloss, path] = [lightOn(normal, brush, solid), solid.gloss ?? 0.5, pathOf([seen])];
  pen.fillStyle = gradient(pen, near, far, [
    [0, tone(solid.colour, light + 0.03 + 0.2 * gloss)],
    [0.55, tone(solid.colour, light)],
    [1, tone(solid.colour, light - 0.09)],
  ]);
  pen.fill(path);
  pen.lineWidth = edge;
  pen.strokeStyle = gradient(pen, near, far, [
    [0.1, tone(solid.colour, light + 0.2 + 0.55 * gloss)],
    [1, tone(solid.colour, light + 0.1 * gloss)],
  ]);
  pen.stroke(path);
}

function paintStuds(brush: Brush, solid: Solid, { normal }: Face): void {
  const { pen, eye, away, pixel } = brush;
  const { studs, studRadius: radius, colour } = solid;
  if (studs.length === 0 || radius < 0.7 * pixel) return;
  const light = lightOn(normal, brush, solid);
  const [feet, heads] = [0, STUD_HEIGHT * radius].map((rise) =>
    studs.map((stud) => flatten(plus(stud, normal, rise), eye)),
  );
  /** Strokes a round-ended line for every stud at once. */
  const paint = (ink: string, size: number, from: readonly Point[] = [], to = from, shift = 0): void => {
    pen.strokeStyle = ink;
    pen.lineWidth = 2 * radius * size;
    const ends = (point: Point, index: number): Point[] => [
      along(point, away, shift * radius),
      along(at(to, index), away, shift * radius + pixel / 50),
    ];
    pen.stroke(pathOf(from.map(ends), false));
  };
  paint(`rgb(${SHADOW} / 0.25)`, 1.08, feet, feet, 0.35);
  paint(tone(colour, light - 0.3), 1, feet, heads);
  paint(tone(colour, light + 0.75), 1, heads);
  paint(tone(colour, light + 0.13), 0.84, heads, heads, 0.17);
}

function paintPrints({ pen, eye }: Brush, { prints }: Solid): void {
  for (const print of prints) {
    const [origin, across, down] = [
      flatten(print.origin, eye),
      flatten(print.across, eye),
      flatten(print.down, eye),
    ];
    if (across.x * down.y - across.y * down.x <= 0) continue;
    pen.save();
    pen.transform(across.x, across.y, down.x, down.y, origin.x, origin.y);
    print.paint(pen);
    pen.restore();
  }
}

function paintBall({ pen, eye, away }: Brush, { centre, radius, colour, gloss = 0.5, isLamp }: Ball): void {
  const [middle, size] = [flatten(centre, eye), radius * BALL_SLANT];
  const glint = along(middle, away, -0.45 * size);
  const fill = pen.createRadialGradient(glint.x, glint.y, 0, glint.x, glint.y, 1.5 * size);
  fill.addColorStop(0, tone(colour, 0.2 + 0.7 * gloss));
  fill.addColorStop(0.25, tone(colour, 0.12));
  fill.addColorStop(0.55, colour);
  fill.addColorStop(1, tone(colour, isLamp ? -0.1 : -0.5));
  disc(pen, fill, middle.x, middle.y, size);
}

/** Paints a model without the shadow that it casts on the ground. */
export function paintParts(pen: Pen, model: Model): void {
  const brush = brushOf(pen);
  const { eye, away, pixel } = brush;
  pen.save();
  for (const part of backToFront(model, eye)) {
    const polygons = silhouetteOf(part, eye);
    const [outline, { width, height }] = [pathOf(polygons), boxAround(polygons.flat())];
    const size = Math.min(width, height);
    const edge = clamp(size / 45, Math.min(pixel * 0.8, size / 8), 2.2 * pixel);
    // Each part shades those already painted, which seats it on them.
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = `rgb(${SHADOW} / 0.11)`;
    if (size > 4 * pixel && !part.isLamp)
      for (const share of [0.05, 0.12])
        withTransform(
          pen,
          along({ x: 0, y: 0 }, away, share * Math.min(size, 2 * thicknessOf(part))),
          0,
          () => pen.fill(outline),
        );
    pen.globalCompositeOperation = 'source-over';
    pen.strokeStyle = pen.fillStyle = tone(part.colour, -0.62);
    pen.lineWidth = 1.7 * edge;
    pen.stroke(outline);
    if (part.kind === 'ball') {
      paintBall(brush, part);
      continue;
    }
    const { sides, ends } = facesOf(part);
    paintSides(
      brush,
      part,
      sides.filter((side) => isFacing(side, eye)),
    );
    for (const end of ends) if (isFacing(end, eye)) paintEnd(brush, part, end, edge);
    paintPrints(brush, part);
    if (isFacing(ends[1], eye)) paintStuds(brush, part, ends[1]);
  }
  pen.restore();
}

function heightsOf(part: Solid | Ball): number[] {
  return part.kind === 'ball'
    ? [part.centre.z - part.radius, part.centre.z + part.radius]
    : [...part.base, ...part.cap].map(({ z }) => z);
}

function thicknessOf(part: Solid | Ball): number {
  const heights = heightsOf(part);
  return Math.max(...heights) - Math.min(...heights);
}

export function heightOf(model: Model): number {
  return model.reduce((most, part) => Math.max(most, ...heightsOf(part)), 0);
}

const OVERHEAD: Vector = { x: 0, y: 0, z: 1 };

/** Paints the soft shadow that a model casts on the ground, and the dark line where it touches it. */
export function paintShadow(pen: Pen, model: Model): void {
  const { sun } = brushOf(pen);
  const height = heightOf(model);
  const grounded = model.filter((part) => Math.min(...heightsOf(part)) < height / 8);
  const blur = Math.min(SOFTNESS * height, reachOf(model) / 3);
  const seenFrom = (direction: Vector, parts: Model): Path2D =>
    pathOf(parts.flatMap((part) => silhouetteOf(part, direction)));
  fillBlurred(pen, seenFrom(sun, model), `rgb(${SHADOW} / 0.46)`, blur);
  fillBlurred(pen, seenFrom(OVERHEAD, grounded), `rgb(${SHADOW} / 0.55)`, 0.6 * blur);
}

/** The length of the shorter side of a model's footprint. */
function reachOf(model: Model): number {
  const { width, height } = boxAround(model.flatMap((part) => extremesOf(part, OVERHEAD)));
  return Math.min(width, height);
}

/** Paints a model and its shadow at the pen's origin. */
export function paintModel(pen: Pen, model: Model): void {
  paintShadow(pen, model);
  paintParts(pen, model);
}

/** A model somewhere on the ground. */
export interface Placed extends Point {
  readonly model: Model;
  readonly heading?: number;
}

/** Paints many models: all their shadows, and then the models from the back to the front. */
export function paintModels(pen: Pen, models: readonly Placed[], paints = [paintShadow, paintParts]): void {
  const { eye } = brushOf(pen);
  const ordered = sortBy(models, [({ x, y }) => x * eye.x + y * eye.y]);
  for (const paint of paints)
    for (const placed of ordered)
      withTransform(pen, placed, toRadians(placed.heading ?? 0), () => paint(pen, placed.model));
}

function paintContour(pen: Pen, model: Model): void {
  const { eye } = brushOf(pen);
  [pen.strokeStyle, pen.lineWidth] = [`rgb(${SHADOW} / 0.55)`, reachOf(model) / 30];
  pen.stroke(pathOf(model.flatMap((part) => silhouetteOf(part, eye))));
}

/** What to draw of a model: itself, its shadow on the ground, or itself over a shadow on whatever it stands on. */
export type Rendering = 'parts' | 'shadow' | 'mounted';

/** A picture of a model at a heading, in a box that just holds it. The origin is the model's own. */
export function modelArt(model: Model, heading: number, rendering: Rendering, isOutlined = false): Art {
  const angle = toRadians(heading);
  const { eye, sun } = viewAt(angle);
  const floor = rendering === 'mounted' ? Math.min(...model.flatMap(heightsOf)) : 0;
  const caster = floor === 0 ? model : moved(model, { z: -floor });
  const shift = flatten({ x: 0, y: 0, z: floor }, eye);
  const body = rendering === 'shadow' ? [] : model.flatMap((part) => extremesOf(part, eye));
  const shadow =
    rendering === 'parts'
      ? []
      : caster.flatMap((part) => [...extremesOf(part, sun), ...extremesOf(part, OVERHEAD)]);
  const points = [...body, ...shadow.map((point) => along(point, shift, 1))].map((point) =>
    rotate(point, angle),
  );
  const { width, height } = boxAround(points);
  const margin = Math.max(width, height) / 20 + (shadow.length > 0 ? 1.2 * SOFTNESS * heightOf(caster) : 0);
  return {
    box: boxAround(points, margin),
    paint: (pen) =>
      withTransform(pen, { x: 0, y: 0 }, angle, () => {
        if (rendering !== 'parts')
          withTransform(pen, shift, 0, () => {
            // A full shadow would leave little of the colour of what the model stands on.
            if (rendering === 'mounted') pen.globalAlpha = 0.45;
            paintShadow(pen, caster);
          });
        if (rendering === 'shadow') return;
        if (isOutlined) paintContour(pen, model);
        paintParts(pen, model);
      }),
  };
}

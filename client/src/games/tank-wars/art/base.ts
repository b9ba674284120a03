// What lies flat round a tank: its hit points and its tracks.
import { CLASSES, type Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { advance, toRadians } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { glow } from '../../../board/art/particles';
import { seatStyleOf } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage';
import { centredBox, fillBox, seededRandom, trace, type Pen } from '../../../ui/canvas';
import { EMP_COLOUR } from './bricks';
import { lengthOfModel } from './tank';

/** The radius of the drawn base, as a share of the tank's length. */
export const BASE_SHARE = 0.58;
const NIGHT = '#11151a';
const BOLT = 'M.25-1-.6.15H-.05L-.25 1 .6-.15H.05Z';

function paintArc(pen: Pen, colour: string, width: number, from: number, to: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, 1, toRadians(from), toRadians(to));
  pen.stroke();
}

function paintBolt(pen: Pen): void {
  pen.translate(0, -0.95);
  pen.scale(0.42, 0.42);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [EMP_COLOUR, NIGHT, 0.4];
  pen.stroke(new Path2D(BOLT));
  pen.fill(new Path2D(BOLT));
}

/** A pip for each hit point along the near edge of a tank's base, and a bolt over the tank if it is disabled. */
export function baseDrawing({ design, seat, hitPoints, disabled }: Tank): Drawing {
  const full = CLASSES[design.class].hitPoints;
  const radius = BASE_SHARE * lengthOfModel(design);
  const [span, width] = [62 + 2.4 * full, 0.22 - 0.0035 * full];
  const first = 90 + span / 2;
  const paint = (pen: Pen): void => {
    pen.scale(radius, radius);
    paintArc(pen, `${NIGHT}b0`, width, first - span, first);
    pen.lineCap = 'butt';
    for (const pip of range(full)) {
      const edge = (share: number): number => first - ((pip + share) * span) / full;
      paintArc(
        pen,
        pip < hitPoints ? seatStyleOf(seat).light : '#30353b',
        0.66 * width,
        edge(0.92),
        edge(0.08),
      );
    }
    if (disabled) paintBolt(pen);
  };
  return {
    key: `base ${[design.class, seat, hitPoints, disabled].join()}`,
    art: () => ({ box: centredBox(2 * radius, 3 * radius), paint }),
  };
}

/** The pool of shade that seats a tank on the felt. */
export function shadeDrawing(design: Design): Drawing {
  const radius = 0.72 * lengthOfModel(design);
  const paint = (pen: Pen): void =>
    glow(pen, 0.2 * radius, 0.16 * radius, radius, '#04100aa0', '#04100a90', '#04100a48', '#04100a00');
  return { key: `shade ${design.class}`, art: () => ({ box: centredBox(2.4 * radius), paint }) };
}

/** A short length of both tracks' print, 2 units apart and 1 long. */
export const TRACK_PRINT: Drawing = {
  key: 'track print',
  art: () => ({
    box: centredBox(1, 2.6),
    paint(pen) {
      for (const x of [-0.4, -0.07, 0.26])
        for (const y of [-1.25, 0.7]) fillBox(pen, '#06180c', x, y, 0.16, 0.55, 0.05);
    },
  }),
};

/** The splash of soot that a stray shell leaves. */
export const sootMark = (variant: number): Drawing => ({
  key: `soot ${variant % 3}`,
  art: () => ({
    box: centredBox(2.2),
    paint(pen) {
      const random = seededRandom(variant % 3);
      pen.fillStyle = '#24140a60';
      for (const size of [1, 0.7, 0.45]) {
        const reach = (step: number): number => size * (0.62 + (step % 2 ? 0.1 : 0.3) * random());
        trace(
          pen,
          range(22).map((step) => advance({ x: 0, y: 0 }, (step * 360) / 22 + 70 * size, reach(step))),
        );
        pen.fill();
      }
    },
  }),
});

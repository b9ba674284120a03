// What lies flat round a tank: its hit points and its tracks.
import { CLASSES, has } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { ROCKETS, type Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { advance, toRadians } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { Drawing } from '../../../board/stage';
import { centredBox, fillBox, withTransform, type Pen } from '../../../ui/canvas';
import { EMP_COLOUR } from './bricks';
import { lengthOfModel } from './tank';

/** The radius of the drawn base, as a share of the tank's length. */
export const BASE_SHARE = 0.7;
const NIGHT = '#11151a';
const BOLT = 'M.25-1-.6.15H-.05L-.25 1 .6-.15H.05Z';
const ROCKET = 'M0-1C.5-.5.4.2.3.5L.6 1H-.6L-.3.5C-.4.2-.5-.5 0-1Z';

function paintArc(pen: Pen, colour: string, width: number, from: number, to: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, 1, toRadians(from), toRadians(to));
  pen.stroke();
}

function paintToken(pen: Pen, degrees: number, size: number, path: string, colour: string): void {
  withTransform(pen, advance({ x: 0, y: 0 }, degrees, 1.06), 0, () => {
    pen.scale(size, size);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour, NIGHT, 0.5];
    pen.stroke(new Path2D(path));
    pen.fill(new Path2D(path));
  });
}

/** A tank's base: a pip for each hit point along its front edge, and tokens for rockets left and for being disabled. */
export function baseDrawing({ design, hitPoints, rockets, disabled }: Tank): Drawing {
  const full = CLASSES[design.class].hitPoints;
  const radius = BASE_SHARE * lengthOfModel(design);
  const [span, width] = [70 + 2.6 * full, 0.27 - 0.004 * full];
  const [first, last] = [90 + span / 2, 90 - span / 2];
  const health = hitPoints > full / 2 ? '#8ff06a' : hitPoints > full / 4 ? '#ffd23e' : '#ff6a4d';
  const rails = has(design, 'rocket') ? ROCKETS : 0;
  const paint = (pen: Pen): void => {
    pen.scale(radius, radius);
    paintArc(pen, NIGHT, width, last, first);
    pen.lineCap = 'butt';
    for (const pip of range(full)) {
      const edge = (share: number): number => first - ((pip + share) * span) / full;
      paintArc(pen, pip < hitPoints ? health : '#454b52', 0.62 * width, edge(0.9), edge(0.1));
    }
    for (const rail of range(rails))
      paintToken(pen, last - 20 - rail * 17, 0.17, ROCKET, rail < rockets ? '#fff' : '#454b52');
    if (disabled) paintToken(pen, first + 24, 0.34, BOLT, EMP_COLOUR);
  };
  return {
    key: `base ${[design.class, hitPoints, rails, rockets, disabled].join()}`,
    art: () => ({ box: centredBox(3 * radius), paint }),
  };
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

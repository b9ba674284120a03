// The small flag that carries a player's doodle on their tanks.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  DOODLE_MARGIN,
  DOODLE_PAPER,
  DOODLE_PEN,
  DOODLE_SIDE,
  pathOfDoodle,
} from '../../../board/art/doodle';
import { seatStyleOf } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage';
import { fillBox, stroke, type Pen } from '../../../ui/canvas';
import type { SceneContext } from '../game-view';

// Lengths are shares of the tank's width. The mast leans to the left, which leaves room for markers above the tank.
const FOOT = { x: -0.2, y: -0.12 };
const TOP = { x: -0.34, y: -0.86 };
const CLOTH = 0.58;
const HEM = 0.04;
const BOX = { x: -1, y: -1, width: 0.86, height: 0.94 };

function paintPennant(pen: Pen, seat: Seat, doodle: string): void {
  const { colour, dark } = seatStyleOf(seat);
  pen.lineCap = pen.lineJoin = 'round';
  stroke(pen, '#2d2114', 0.045, [FOOT, TOP]);
  pen.translate(TOP.x, TOP.y);
  pen.rotate(-Math.atan2(FOOT.x - TOP.x, FOOT.y - TOP.y));
  fillBox(pen, colour, -CLOTH, 0, CLOTH, CLOTH, 2.5 * HEM);
  const paper = CLOTH - 2 * HEM;
  pen.translate(HEM - CLOTH, HEM);
  fillBox(pen, DOODLE_PAPER, 0, 0, paper, paper, 1.5 * HEM);
  pen.scale(paper / DOODLE_SIDE, paper / DOODLE_SIDE);
  pen.translate(DOODLE_MARGIN, DOODLE_MARGIN);
  [pen.strokeStyle, pen.lineWidth] = [dark, DOODLE_PEN];
  pen.stroke(new Path2D(pathOfDoodle(doodle)));
}

/** A piece's `pennant`, or null if the seat has no doodle. `width` is the tank's, before the piece's own scale. */
export function pennantOf(
  { doodles }: Pick<SceneContext, 'doodles'>,
  seat: Seat | null,
  width: number,
): Drawing | null {
  const doodle = seat !== null && doodles?.value[seat];
  if (!doodle) return null;
  const box = { x: BOX.x * width, y: BOX.y * width, width: BOX.width * width, height: BOX.height * width };
  const paint = (pen: Pen): void => {
    pen.scale(width, width);
    paintPennant(pen, seat, doodle);
  };
  return { key: `pennant ${seat} ${width} ${doodle}`, art: () => ({ box, paint }) };
}

import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { badgeArt, stacked, type Badge } from '../../../board/art/badge';
import { seatStyleOf } from '../../../board/art/seat-style';
import { fillBox, label, labelWidth, type Art } from '../../../ui/canvas';

const TEXT_SIZE = 10;
const HEIGHT = 15;
/** A longer name is squeezed to this width. */
const WIDEST = 110;

/** Draws a tank's name in CSS pixels, in its side's colour, with a badge below it if there is one. */
export function tagArt(name: string, seat: Seat, badge: Badge | null): Art {
  const text = labelWidth(name, TEXT_SIZE);
  const width = Math.max(Math.min(WIDEST, Math.ceil(text)) + 10, badge ? badgeArt(badge).box.width : 0);
  const plate: Art = {
    box: { x: 0, y: 0, width, height: HEIGHT },
    paint(pen) {
      fillBox(pen, '#14180f', 0, 0, width, HEIGHT, 5);
      fillBox(pen, seatStyleOf(seat).dark, 0.7, 0.7, width - 1.4, HEIGHT - 1.4, 4.4);
      label(pen, name, width / 2, HEIGHT / 2 + 0.6, TEXT_SIZE * Math.min(1, WIDEST / text), '#fff');
    },
  };
  return stacked([plate, ...(badge ? [badgeArt(badge, width)] : [])]);
}

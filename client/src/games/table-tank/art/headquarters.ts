import type { Seat } from '@tabletop-tanks/shared';
import { seatStyleOf, paintEmblem, placed, slab, type Pen } from '../../../board/art';

/** Draws a small castle in the seat's colour. */
export function paintHeadquarters(pen: Pen, seat: Seat): void {
  const side = seatStyleOf(seat);
  slab(pen, '#00000038', -25, 14, 52, 13, 6);
  slab(pen, '#29291f', -24, -17, 48, 41, 4);
  for (const x of [-24, -7, 10]) slab(pen, '#29291f', x, -27, 14, 14, 2);
  for (const x of [-22, -5, 12]) slab(pen, side.light, x, -25, 10, 12, 1);
  slab(pen, side.light, -22, -15, 44, 6, 1);
  slab(pen, side.dark, -22, -10, 44, 32, 2);
  slab(pen, side.colour, -22, -10, 44, 28, 2);
  placed(pen, { x: 0, y: 4 }, 0, () => paintEmblem(pen, side, 11.5, '#ffd75e'));
}

import type { Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { range } from 'es-toolkit';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { centredBox, disc, fillBox, label, withTransform, type Pen } from '../../../ui/canvas';

export const TANK_BOX = centredBox(80);

/** Draws a tank facing east. Each level makes it larger and adds a gold band to its barrel. */
export function paintTank(pen: Pen, { seat, level }: Pick<Tank, 'seat' | 'level'>): void {
  const side = seatStyleOf(seat);
  const size = 0.8 + level * 0.075;
  const muzzle = 36 - level * 0.5;
  pen.save();
  pen.scale(size, size);
  fillBox(pen, '#00000030', -26, -24, 45, 48, 9);
  for (const y of [-22, 11]) {
    fillBox(pen, '#2d2b29', -24, y, 41, 11, 4);
    for (const link of range(6)) fillBox(pen, '#5b5753', -21 + link * 6.3, y + 1.5, 2.6, 8, 1);
    if (level >= 3) fillBox(pen, side.dark, -17, y + 1, 27, 9, 2);
  }
  fillBox(pen, side.dark, -21, -15, 37, 30, 6);
  fillBox(pen, side.colour, -19.5, -13.5, 34, 27, 5);
  if (level >= 2) for (const y of [-10, 4]) fillBox(pen, '#2d2b29', -25, y, 6, 6, 1.5);
  if (level === 4) for (const y of [-12, 7]) fillBox(pen, '#ffd75e', 9, y, 6, 5, 1.5);

  fillBox(pen, '#22201e', 0, -4.6, muzzle, 9.2, 2);
  fillBox(pen, side.colour, 0, -3.2, muzzle - 1.4, 6.4, 1);
  for (const band of range(level)) fillBox(pen, '#ffd75e', muzzle - 4.2 - band * 4.6, -4.6, 2.8, 9.2, 0.8);
  disc(pen, side.dark, -3, 0, 13.5);
  disc(pen, side.light, -3, 0, 12);
  disc(pen, side.colour, -3, 0, 10.3);
  withTransform(pen, { x: -3, y: 0 }, Math.PI / 2, () => paintEmblem(pen, side, 8, '#fff'));
  pen.restore();
}

export function paintLevel(pen: Pen, level: number): void {
  disc(pen, '#29291f', 20, 20, 12.5);
  disc(pen, '#ffd75e', 20, 20, 11);
  label(pen, String(level), 20, 21.5, 20, '#29291f');
}

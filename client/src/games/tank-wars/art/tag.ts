import { CLASSES, type Tank } from '@tabletop-tanks/shared/games/tank-wars';
import { label, liveryOf, paintEmblem, placed, slab, type Art } from '../../../kit/art';
import { t } from '../text';
import { SYMBOLS } from './symbols';
import { EMP_COLOUR } from './tank';

const SLOT = 12;
const DIGIT = 6;

/** In CSS pixels: side, class, specialties and hit points, readable however small the tank is on screen. */
export function tagArt({ seat, design, hitPoints, disabled }: Tank, number: number | null): Art {
  const initials = `${t(`${design.class}-letter`)}${number ?? ''}`;
  const digits = (initials.length - 1) * DIGIT + (/\p{sc=Han}/u.test(initials) ? 2 : 0);
  const side = liveryOf(seat);
  const width = (2 + design.specialties.length) * SLOT + 2 + digits;
  const slot = (index: number): number => -width / 2 + 1 + (index + 0.5) * SLOT;
  const health = hitPoints / CLASSES[design.class].hitPoints;
  return {
    box: { x: -width / 2 - 1, y: 0, width: width + 2, height: 19 },
    paint(pen) {
      slab(pen, disabled ? EMP_COLOUR : '#14180fd0', -width / 2 - 1, 0, width + 2, 19, 4.5);
      slab(pen, side.dark, -width / 2, 1, width, 13, 3.5);
      slab(pen, side.colour, -width / 2, 1, SLOT + 0.5, 13, 3.5);
      placed(pen, { x: slot(0) - 0.5, y: 7.5 }, 0, () => paintEmblem(pen, side, 4.6, '#fff'));
      label(pen, initials, slot(1) + digits / 2, 8.3, 11, '#fff');
      design.specialties.forEach((specialty, index) =>
        placed(pen, { x: slot(2 + index) + digits - 5.5, y: 2 }, 0, () => {
          pen.scale(11 / 24, 11 / 24);
          pen.strokeStyle = '#fff';
          pen.lineWidth = 3;
          pen.stroke(new Path2D(SYMBOLS[specialty]));
        }),
      );
      slab(
        pen,
        health > 0.5 ? '#8be06b' : health > 0.25 ? '#ffc93c' : '#ff6a4d',
        -width / 2 + 1,
        15,
        (width - 2) * health,
        2.8,
        1.2,
      );
    },
  };
}

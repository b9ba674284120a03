// What makes the felt a kitchen's cloth: its check and its creases.
import { TABLE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { range } from 'es-toolkit';
import { fillBox, stroke, type Pen } from '../../../ui/canvas';

/** In inches. A check is a handy measure of distance. */
const CHECK = 2;
const STRIPE = '#f4ffd812';

/** A soft ridge down the cloth at `x`, lit on its left. */
function paintCrease(pen: Pen, x: number, length: number): void {
  const ridge = range(length + 1).map((y) => ({ x: x + 0.06 * Math.sin(0.7 * y + x), y }));
  for (const width of [0.12, 0.35, 0.7, 1.2])
    for (const [side, ink] of [
      [-1, '#fffbd008'],
      [1, '#00180c0d'],
    ] as const)
      stroke(
        pen,
        ink,
        width,
        ridge.map((point) => ({ ...point, x: point.x + (side * width) / 2 })),
      );
}

export function paintCloth(pen: Pen): void {
  const { width, height } = TABLE;
  for (const x of range(0, width, 2 * CHECK)) fillBox(pen, STRIPE, x, 0, CHECK, height);
  for (const y of range(0, height, 2 * CHECK)) fillBox(pen, STRIPE, 0, y, width, CHECK);
  pen.save();
  for (const third of [1, 2]) paintCrease(pen, (third * width) / 3 - 0.7, height);
  // Swaps the axes.
  pen.transform(0, 1, 1, 0, 0, 0);
  paintCrease(pen, height / 2 + 0.8, width);
  pen.restore();
}

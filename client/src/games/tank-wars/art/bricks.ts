import type { SeatStyle } from '../../../board/art/seat-style';
import { disc, fillBox, type Pen } from '../../../ui/canvas';

export const STEEL = { colour: '#8d949b', dark: '#3c4147', light: '#c5cbd1' };

type Plastic = Pick<SeatStyle, 'colour' | 'dark' | 'light'>;

export function paintStud(
  pen: Pen,
  { colour, dark, light }: Plastic,
  x: number,
  y: number,
  radius: number,
): void {
  disc(pen, dark, x + radius * 0.2, y + radius * 0.25, radius);
  disc(pen, light, x, y, radius);
  disc(pen, colour, x + radius * 0.12, y + radius * 0.14, radius * 0.78);
}

export function brick(pen: Pen, plastic: Plastic, x: number, y: number, width: number, height: number): void {
  fillBox(pen, plastic.dark, x - 0.25, y - 0.25, width + 0.5, height + 0.5, 0.6);
  fillBox(pen, plastic.colour, x, y, width, height, 0.4);
}

import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Pen } from '../../ui/canvas';

export interface SeatStyle {
  readonly colour: string;
  readonly dark: string;
  readonly light: string;
  /** An SVG path within 10 units of the origin. It lets players tell seats apart without relying on colour. */
  readonly emblem: string;
}

/** The colours differ in lightness as well as hue, so that they stay apart under each common kind of colour blindness. */
const SEAT_STYLES: readonly SeatStyle[] = [
  {
    colour: '#d6452f',
    dark: '#8c2618',
    light: '#f08a72',
    emblem: 'M0-10 2.9-3.6 9.8-2.9 4.6 1.8 6 8.7 0 5.2-6 8.7-4.6 1.8-9.8-2.9-2.9-3.6Z',
  },
  {
    colour: '#2f74d0',
    dark: '#1a447f',
    light: '#7fb0f0',
    emblem: 'M0-8A8 8 0 1 0 0 8 8 8 0 1 0 0-8ZM0-3.5A3.5 3.5 0 1 1 0 3.5 3.5 3.5 0 1 1 0-3.5Z',
  },
  { colour: '#e0a010', dark: '#8a5d00', light: '#f8d466', emblem: 'M0-9 9 7H-9Z' },
  { colour: '#74289c', dark: '#481563', light: '#bb8ae0', emblem: 'M0-10 8 0 0 10-8 0Z' },
  { colour: '#17a077', dark: '#0a5c43', light: '#74d9b4', emblem: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z' },
  {
    colour: '#f26fae',
    dark: '#9c2460',
    light: '#fbb6d6',
    emblem: 'M0 9C-14-1-7-12 0-5 7-12 14-1 0 9Z',
  },
  { colour: '#50c8f0', dark: '#0d607f', light: '#aee7fb', emblem: 'M3-10-7 2H-1L-3 10 7-2H1Z' },
  { colour: '#2b2f3a', dark: '#14161c', light: '#8d95ab', emblem: 'M3-9A9 9 0 1 0 9 4 7.6 7.6 0 0 1 3-9Z' },
];

const NEUTRAL: SeatStyle = { colour: '#858b8d', dark: '#494e50', light: '#bcc2c4', emblem: 'M-8-3H8V3H-8Z' };

export function seatStyleOf(seat: Seat | null): SeatStyle {
  return seat === null ? NEUTRAL : at(SEAT_STYLES, seat);
}

export function paintEmblem(pen: Pen, side: SeatStyle, radius: number, colour: string): void {
  pen.save();
  pen.scale(radius / 10, radius / 10);
  pen.fillStyle = colour;
  pen.fill(new Path2D(side.emblem));
  pen.restore();
}

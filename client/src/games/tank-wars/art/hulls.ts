// The hull of each tank class. Hulls face right, and are 16 units long before scaling.
import { CLASSES, type Design, type TankClass } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { range } from 'es-toolkit';
import type { SeatStyle } from '../../../board/art/seat-style';
import { fillBox, trace, type Pen } from '../../../ui/canvas';
import { brick, paintStud, STEEL } from './bricks';

export const HULL_LENGTH = 16;
export const STUDS_LONG: Readonly<Record<TankClass, number>> = {
  light: 4,
  medium: 6,
  heavy: 9,
  'super-heavy': 12,
};

type Corners = readonly (readonly [x: number, y: number])[];

/** Draws a symmetric plate from the corners of one half. */
function plate(pen: Pen, { colour, dark }: Pick<SeatStyle, 'colour' | 'dark'>, half: Corners): void {
  trace(pen, [...half.map(([x, y]) => ({ x, y })), ...half.toReversed().map(([x, y]) => ({ x, y: -y }))]);
  pen.closePath();
  pen.fillStyle = colour;
  pen.strokeStyle = dark;
  pen.lineWidth = 0.6;
  pen.fill();
  pen.stroke();
}

/** Draws both tracks. A faster tank has finer links, and more Armor adds plates over them. */
function tracks(
  pen: Pen,
  design: Design,
  [x, length]: readonly [number, number],
  out: number,
  width: number,
): void {
  const links = Math.ceil(((4 + design.move / 2) * length) / HULL_LENGTH);
  const plates = Math.ceil(((length / 4) * (design.armor - 1)) / CLASSES[design.class].mostDice);
  for (const y of [-out, out - width]) {
    fillBox(pen, '#16181a', x, y, length, width, 1);
    for (const link of range(links))
      fillBox(
        pen,
        '#5a5e62',
        x + 0.7 + (link * (length - 1)) / links,
        y + 0.4,
        (length - 1) / links / 2,
        width - 0.8,
        0.2,
      );
    for (const index of range(plates))
      brick(pen, STEEL, x + length - 3.4 - index * 3.2, y + 0.4, 2.6, width - 0.8);
  }
}

function studs(pen: Pen, { class: kind }: Design, side: SeatStyle, rows: number): void {
  const pitch = HULL_LENGTH / STUDS_LONG[kind];
  for (const column of range(STUDS_LONG[kind]))
    for (const row of range(rows))
      paintStud(
        pen,
        side,
        (column + 0.5) * pitch - HULL_LENGTH / 2,
        (row + 0.5 - rows / 2) * pitch,
        pitch * 0.28,
      );
}

/** Each class has a distinct silhouette: a dart, a box, a box with a blade, and a cross. */
export const HULLS: Readonly<Record<TankClass, (pen: Pen, design: Design, side: SeatStyle) => void>> = {
  light(pen, design, side) {
    tracks(pen, design, [-7.2, 4.4], 6, 2.6);
    tracks(pen, design, [1, 4], 4.8, 2.4);
    plate(pen, side, [
      [-8, 3.9],
      [-1, 3.9],
      [8, 1.3],
    ]);
    studs(pen, design, side, 1);
  },
  medium(pen, design, side) {
    tracks(pen, design, [-8, 16], 5.8, 2.2);
    plate(pen, side, [
      [-8, 3.9],
      [8, 3.9],
    ]);
    studs(pen, design, side, 3);
  },
  heavy(pen, design, side) {
    tracks(pen, design, [-8, 13], 6.6, 2.4);
    plate(pen, side, [
      [-8, 4.5],
      [8, 4.5],
    ]);
    studs(pen, design, side, 5);
    plate(pen, { ...STEEL, colour: STEEL.light }, [
      [7, 0],
      [4.8, 8],
      [6.6, 8],
      [9.4, 0],
    ]);
  },
  'super-heavy'(pen, design, side) {
    for (const x of [-8, 2.6]) tracks(pen, design, [x, 5.4], 7, 3);
    plate(pen, side, [
      [-8, 4.1],
      [-2, 4.1],
      [-1.4, 8.2],
      [1.4, 8.2],
      [2, 4.1],
      [8, 4.1],
    ]);
    studs(pen, design, side, 6);
    for (const y of [-6.6, 6.6]) paintStud(pen, STEEL, 0, y, 1);
  },
};

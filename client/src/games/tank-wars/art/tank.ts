// Draws tanks as toy-brick models that face right. Their lengths are counted in brick studs.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  baseRadius,
  CLASSES,
  gunCount,
  has,
  type Design,
  type Specialty,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { centredBox, disc, stroke, trace, withTransform, type Art, type Pen } from '../../../ui/canvas';
import { brick, paintStud, STEEL } from './bricks';
import { HULL_LENGTH, HULLS, STUDS_LONG } from './hulls';

/** The width of one stud, in inches. */
const STUD = 0.315;
export const SHIELD_COLOUR = '#5fe0f0';
export const EMP_COLOUR = '#f7e94a';

export function lengthOfModel({ class: kind }: Design): number {
  return STUDS_LONG[kind] * STUD;
}

/** The barrel gets longer with Range and thicker with Damage. */
function paintGun(pen: Pen, design: Design): void {
  const length = 6.5 + design.range * 0.4;
  const width =
    1.1 +
    (1.3 * design.damage) / CLASSES[design.class].mostDice / (has(design, 'close-combat-weapon') ? 2 : 1);
  const barrels = has(design, 'automatic-fire') ? [-0.75, 0.75] : [0];
  for (const y of barrels)
    brick(pen, STEEL, 0, y - width / barrels.length / 2, length, width / barrels.length);
  if (has(design, 'artillery-cannon')) {
    brick(pen, { ...STEEL, colour: '#e9e4d2' }, 3, -width * 0.85, length - 5, width * 1.7);
    disc(pen, STEEL.dark, length - 1.4, 0, width);
    disc(pen, '#111', length - 1.4, 0, width * 0.6);
  }
  if (has(design, 'explosive-shell'))
    brick(pen, { ...STEEL, colour: '#ff8a1f' }, length - 2.6, -width * 0.8, 2.6, width * 1.6);
}

function paintDish(pen: Pen, colour: string): void {
  brick(pen, STEEL, 0, -0.7, 5, 1.4);
  for (const [radius, fill] of [
    [3, STEEL.dark],
    [2.6, colour],
    [1.7, STEEL.dark],
    [1.3, colour],
    [0.6, '#fff'],
  ] as const)
    disc(pen, fill, 5.6, 0, radius);
}

function paintSaw(pen: Pen): void {
  brick(pen, STEEL, 0, -0.9, 8, 1.8);
  pen.fillStyle = '#eef2f5';
  trace(
    pen,
    range(20).map((tooth) => ({
      x: 8.2 + Math.cos(tooth * 0.314) * (tooth % 2 ? 2.4 : 3.6),
      y: Math.sin(tooth * 0.314) * (tooth % 2 ? 2.4 : 3.6),
    })),
  );
  pen.fill();
  pen.strokeStyle = STEEL.dark;
  pen.lineWidth = 0.25;
  pen.stroke();
  disc(pen, STEEL.dark, 8.2, 0, 0.9);
}

const REPLACEMENTS: Partial<Record<Specialty, (pen: Pen) => void>> = {
  'shield-generator': (pen) => paintDish(pen, SHIELD_COLOUR),
  emp: (pen) => paintDish(pen, EMP_COLOUR),
  'close-combat-weapon': paintSaw,
};

function paintFittings(pen: Pen, design: Design, rockets: number): void {
  for (const y of [-5.3, 5.3].slice(0, rockets)) {
    const line = (...xs: number[]): Point[] => xs.map((x) => ({ x, y }));
    stroke(pen, STEEL.dark, 2.3, line(-4.5, 2.6));
    stroke(pen, '#ff5a3c', 1.8, line(-4.5, 2.6));
    stroke(pen, '#fff', 1.8, line(-3, 0.6));
  }
  for (const y of has(design, 'smoke-launcher') ? [-2.6, 0, 2.6] : []) {
    disc(pen, STEEL.dark, -7, y, 1.4);
    disc(pen, '#e6e9ec', -7, y, 1);
  }
}

export function paintTank(
  pen: Pen,
  design: Design,
  seat: Seat | null,
  rockets = has(design, 'rocket') ? 2 : 0,
): void {
  const side = seatStyleOf(seat);
  const weapons = [
    ...range(gunCount(design)).map(() => () => paintGun(pen, design)),
    ...design.specialties.flatMap((specialty) => REPLACEMENTS[specialty] ?? []),
  ];
  pen.save();
  pen.scale(lengthOfModel(design) / HULL_LENGTH, lengthOfModel(design) / HULL_LENGTH);
  HULLS[design.class](pen, design, side);
  paintFittings(pen, design, rockets);
  weapons.forEach((paint, index) =>
    withTransform(pen, { x: 0, y: (index - (weapons.length - 1) / 2) * 5 }, 0, paint),
  );
  disc(pen, '#00000045', -0.8, 0.5, 3.7);
  disc(pen, side.dark, -1.2, 0, 3.7);
  disc(pen, side.light, -1.2, 0, 3.3);
  disc(pen, side.colour, -1.2, 0, 2.9);
  withTransform(pen, { x: -1.2, y: 0 }, Math.PI / 2, () => paintEmblem(pen, side, 2.6, '#fff'));
  pen.restore();
}

export function tankArt(design: Design, seat: Seat | null, rockets?: number): Art {
  return {
    box: centredBox(lengthOfModel(design) * 1.55),
    paint: (pen) => paintTank(pen, design, seat, rockets),
  };
}

export function wreckArt(design: Design, seat: Seat): Art {
  const radius = baseRadius(design);
  return {
    box: centredBox(radius * 2.5),
    paint(pen) {
      pen.scale(radius / 10, radius / 10);
      for (const size of [9.5, 7, 4.5]) disc(pen, '#00000026', 0, 0, size);
      pen.globalAlpha = 0.6;
      for (const piece of range(5)) {
        const plastic = piece % 2 ? STEEL : seatStyleOf(seat);
        withTransform(
          pen,
          { x: Math.cos(piece * 2.4) * (2 + piece * 1.3), y: Math.sin(piece * 2.4) * (2 + piece * 1.3) },
          piece * 1.1,
          () => {
            brick(pen, plastic, -2.4, -1.2, 4.8, 2.4);
            for (const x of [-1.2, 1.2]) paintStud(pen, plastic, x, 0, 0.7);
          },
        );
      }
    },
  };
}

import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { memoize, range } from 'es-toolkit';
import { figure, type Figure } from '../../../board/art/figure';
import { tone } from '../../../board/art/light';
import { ball, block, cylinder, printed, prism, scaled, tube, type Model } from '../../../board/art/model';
import { paintEmblem, seatStyleOf, type SeatStyle } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage/textures';
import type { PieceProps } from '../../../board/world/piece';
import { disc, fillBox, stroke, withTransform, type Pen } from '../../../ui/canvas';
import { centreOf, HEADINGS } from '../layout';
import { CREAM, GOLD, PRINT } from './materials';

const RUBBER = '#34323b';
const GUNMETAL = '#59616e';
const DECK = 13;
const GUN_HEIGHT = 17.5;
const BOTH_SIDES = [-1, 1];

const sizeOf = (level: number): number => 0.87 + 0.06 * level;
const gunLength = (level: number): number => 35 - level / 2;

/** How far ahead of a tank's middle its gun ends, and how high. */
export function muzzleOf(level: number): { readonly ahead: number; readonly z: number } {
  return { ahead: gunLength(level) * sizeOf(level), z: GUN_HEIGHT * sizeOf(level) };
}

function paintTread(pen: Pen): void {
  for (const link of range(8)) fillBox(pen, '#6c6976', -18.6 + link * 5, -3.5, 2.2, 7, 0.8);
}

function paintGrille(pen: Pen): void {
  for (const x of [-19, -16]) fillBox(pen, '#00000066', x, -6, 1.5, 12, 0.7);
}

function hullModel({ colour, dark }: SeatStyle, level: number, isNeutral: boolean): Model {
  const outline = [
    { x: -22, y: -10 },
    { x: 14, y: -10 },
    { x: 23, y: -5 },
    { x: 23, y: 5 },
    { x: 14, y: 10 },
    { x: -22, y: 10 },
  ];
  const eachSide = (side: number): Model => [
    printed(
      block({ x: -2, y: side * 14.5, length: 44, width: 9, height: 9, round: 3 }, RUBBER, {
        gloss: 0.2,
        layers: 3,
      }),
      paintTread,
    ),
    ball({ x: 17, y: side * 6, z: DECK + 1.5, radius: 2.3 }, isNeutral ? '#ff4a2e' : '#fff3b0', {
      isLamp: true,
    }),
    ...(level >= 2
      ? [
          block(
            { x: 2, y: side * 14.5, z: 9, length: level > 2 ? 34 : 22, width: 9.5, height: 3.5, round: 2 },
            tone(colour, 0.1),
            PRINT,
          ),
        ]
      : []),
    ...(level >= 3
      ? [cylinder({ x: -20, y: side * 14.5, z: 9, radius: 4.2, height: 8 }, level > 3 ? GOLD : dark, PRINT)]
      : []),
    ...(level >= 4
      ? [4, 13].map((x) =>
          cylinder({ x, y: side * 15.5, z: 12.5, radius: 3, height: 4, taper: 0.3, sides: 6 }, GOLD),
        )
      : []),
  ];
  return [
    printed(prism(outline, { z: 2, height: DECK - 2 }, colour, PRINT), paintGrille),
    ...BOTH_SIDES.flatMap(eachSide),
  ];
}

function gunModel(level: number, y: number, tip: string): Model {
  const [radius, end] = [[2.7, 3.1, 2.6, 4.3][level - 1] ?? 3, gunLength(level)];
  const at = { y, z: GUN_HEIGHT };
  const muzzle = tube({ ...at, x: end - 5, length: 5, radius: radius + (level > 1 ? 1.3 : 0.7) }, tip);
  const bore = {
    origin: { ...at, x: end },
    across: { x: 0, y: -1, z: 0 },
    down: { x: 0, y: 0, z: -1 },
    paint: (pen: Pen) => disc(pen, '#15121a', 0, 0, radius * 0.8),
  };
  return [
    tube({ ...at, x: 10, length: end - 15, radius }, level > 3 ? GOLD : '#6f7888', { gloss: 0.9 }),
    { ...muzzle, prints: [bore] },
  ];
}

function turretModel(side: SeatStyle, level: number, isNeutral: boolean): Model {
  const size = { x: -2, z: DECK, height: 9.5 };
  const colour = isNeutral ? GUNMETAL : tone(side.colour, 0.1);
  const shell = isNeutral
    ? cylinder({ ...size, radius: 13, sides: 6, taper: 0.85 }, colour, PRINT)
    : level > 2
      ? block({ ...size, length: 24, width: 22, round: 6 }, colour, PRINT)
      : cylinder({ ...size, radius: 11.5 }, colour, PRINT);
  const paintBadge = (pen: Pen): void => {
    disc(pen, CREAM, 0, 0, 9.2);
    withTransform(pen, { x: 0, y: 0 }, Math.PI / 2, () =>
      paintEmblem(pen, side, 7.8, tone(side.colour, -0.15)),
    );
  };
  const paintEye = (pen: Pen): void => {
    disc(pen, '#23212a', 0, 0, 6.4);
    disc(pen, '#ff4a2e', 0.8, 0, 4);
    disc(pen, '#ffe0b8', 1.2, 0, 1.6);
  };
  return [
    printed(shell, isNeutral ? paintEye : paintBadge),
    ...(level === 3 ? [-4.4, 4.4] : [0]).flatMap((y) => gunModel(level, y, isNeutral ? '#ff4a2e' : CREAM)),
  ];
}

/** A gold stripe for each level, at the foot of a tank. */
const rankOf = memoize((level: number): Drawing => ({
  key: `rank ${level}`,
  art: () => ({
    box: { x: -22, y: 20, width: 44, height: 14 },
    paint(pen) {
      fillBox(pen, '#2a2230', -level * 4.5 - 2, 22, level * 9 + 4, 10, 5);
      for (const x of range(level).map((pip) => (pip - (level - 1) / 2) * 9))
        stroke(pen, GOLD, 2.6, [
          { x: x - 2.5, y: 28.6 },
          { x, y: 25.2 },
          { x: x + 2.5, y: 28.6 },
        ]);
    },
  }),
}));

const looks = new Map<string, Pick<PieceProps, 'base'> & { body: Figure; turret: Figure }>();

/** Each level is larger and gains parts: mudguards, then twin guns and fuel drums, then a gold cannon and spikes. */
export function tankLook(seat: Seat | null, level: number): NonNullable<ReturnType<typeof looks.get>> {
  const [key, side] = [`${seat ?? 'neutral'} ${level}`, seatStyleOf(seat)];
  const look = looks.get(key) ?? {
    body: figure(`hull ${key}`, () => scaled(hullModel(side, level, seat === null), sizeOf(level))),
    turret: figure(`turret ${key}`, () => scaled(turretModel(side, level, seat === null), sizeOf(level))),
    base: rankOf(level),
  };
  looks.set(key, look);
  return look;
}

export function tankPiece({ seat, level, cell, facing }: Tank): PieceProps {
  return { ...centreOf(cell), ...tankLook(seat, level), heading: HEADINGS[facing] };
}

/** The parts that fly when a tank is destroyed. */
export const tankDebris = memoize((seat: Seat | null): Figure[] => [
  figure(`plate ${seat}`, () => [
    block({ length: 2.4, width: 1.6, height: 0.8, z: -0.4 }, seatStyleOf(seat).colour),
  ]),
  figure('wheel', () => [cylinder({ radius: 0.9, height: 0.6, z: -0.3, sides: 10 }, RUBBER)]),
  figure(`hatch ${seat}`, () => [
    cylinder({ radius: 1.1, height: 0.7, z: -0.3, sides: 6 }, seatStyleOf(seat).light),
  ]),
]);

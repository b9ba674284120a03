import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { memoize, range } from 'es-toolkit';
import { figure, type Figure } from '../../../board/art/figure';
import { mix, tone } from '../../../board/art/light';
import { ball, block, cylinder, printed, prism, tube, type Model } from '../../../board/art/model';
import { paintEmblem, seatStyleOf, type SeatStyle } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage/textures';
import type { PieceProps } from '../../../board/world/piece';
import { disc, fillBox, stroke, withTransform, type Pen } from '../../../ui/canvas';
import { centreOf, HEADINGS } from '../layout';
import { CREAM, GOLD, PRINT } from './materials';

const RUBBER = '#34323b';
const PRIMER = '#b9c0c6';
const DECK = 13;
const GUN_HEIGHT = 19;
const BOTH_SIDES = [-1, 1];

/** Half the hull's length and width, the tracks' width and the gun's reach, for each level. */
const BUILDS = [
  { long: 18, wide: 10, track: 7, gun: 33 },
  { long: 23, wide: 12, track: 9, gun: 39 },
  { long: 25, wide: 13, track: 11, gun: 38 },
  { long: 27, wide: 14, track: 12, gun: 41 },
];
const buildOf = (level: number) => at(BUILDS, level - 1);

/** How far ahead of a tank's middle its gun ends, and how high. */
export function muzzleOf(level: number): { readonly ahead: number; readonly z: number } {
  return { ahead: buildOf(level).gun, z: GUN_HEIGHT };
}

/** A footprint with its front corners cut off. */
const wedge = (back: number, front: number, wide: number, nose: number): Point[] => [
  { x: back, y: -wide },
  { x: front - nose, y: -wide },
  { x: front, y: -wide / 2 },
  { x: front, y: wide / 2 },
  { x: front - nose, y: wide },
  { x: back, y: wide },
];

function hullModel(side: SeatStyle, level: number, isNeutral: boolean): Model {
  const { long, wide, track } = buildOf(level);
  const colour = isNeutral ? PRIMER : side.colour;
  const paintTread = (pen: Pen): void => {
    for (const x of range(3 - long, long - 3, 5))
      fillBox(pen, '#7b7886', x, 1 - track / 2, 2.2, track - 2, 0.8);
  };
  const eachSide = (sign: number): Model => {
    const y = sign * (wide + track / 2);
    const guard = {
      y,
      z: 9,
      length: (level > 2 ? 1.7 : 1.2) * long,
      width: track + 0.5,
      height: 3.5,
      round: 2,
    };
    return [
      printed(
        block({ x: -1, y, length: 2 * long, width: track, height: 9, round: 3 }, RUBBER, {
          gloss: 0.2,
          layers: 3,
        }),
        paintTread,
      ),
      ball(
        { x: long - 4, y: sign * 0.6 * wide, z: DECK + 1.5, radius: 2.3 },
        isNeutral ? '#ff4a2e' : '#fff3b0',
        {
          isLamp: true,
        },
      ),
      ...(level >= 2 ? [block(guard, colour, PRINT)] : []),
      ...(level >= 3
        ? [cylinder({ x: 8 - long, y, z: 12.5, radius: 4.4, height: 7 }, level > 3 ? GOLD : side.dark, PRINT)]
        : []),
      ...(level >= 4
        ? [4, 15].map((x) => cylinder({ x, y, z: 12.5, radius: 3.6, height: 6, taper: 0.2, sides: 6 }, GOLD))
        : []),
    ];
  };
  return [
    prism(wedge(-long, long + 1, wide, 7), { z: 2, height: DECK - 2 }, tone(colour, -0.12), PRINT),
    ...BOTH_SIDES.flatMap(eachSide),
  ];
}

function gunModel(level: number, y: number, tip: string): Model {
  const [radius, end] = [at([2.5, 3.2, 2.8, 4.6], level - 1), buildOf(level).gun];
  const axis = { y, z: GUN_HEIGHT };
  const muzzle = tube({ ...axis, x: end - 5, length: 5, radius: radius + (level > 1 ? 1.4 : 0.6) }, tip);
  const bore = {
    origin: { ...axis, x: end },
    across: { x: 0, y: -1, z: 0 },
    down: { x: 0, y: 0, z: -1 },
    paint: (pen: Pen) => disc(pen, '#15121a', 0, 0, radius * 0.8),
  };
  return [
    tube({ ...axis, x: 7, length: end - 12, radius }, level > 3 ? GOLD : '#4d5563', { gloss: 0.9 }),
    { ...muzzle, prints: [bore] },
  ];
}

function turretModel(side: SeatStyle, level: number, isNeutral: boolean): Model {
  const size = { x: -3, z: DECK, height: 10 + level };
  const colour = isNeutral ? tone(PRIMER, 0.3) : tone(side.colour, 0.14);
  const shell = at(
    [
      cylinder({ ...size, radius: 10.5 }, colour, PRINT),
      prism(wedge(-18, 9, 12, 8), { ...size, taper: 0.86 }, colour, PRINT),
      block({ ...size, x: -5, length: 25, width: 28, round: 3 }, colour, PRINT),
      cylinder({ ...size, x: -6, radius: 17.5, sides: 6, taper: 0.8 }, colour, PRINT),
    ],
    level - 1,
  );
  const paintBadge = (pen: Pen): void =>
    withTransform(pen, { x: 0, y: 0 }, Math.PI / 2, () => paintEmblem(pen, side, 7.4, CREAM));
  const paintEye = (pen: Pen): void => {
    disc(pen, '#23212a', 0, 0, 6.4);
    disc(pen, '#ff4a2e', 0.8, 0, 4);
    disc(pen, '#ffe0b8', 1.2, 0, 1.6);
  };
  return [
    printed(shell, isNeutral ? paintEye : paintBadge),
    ...(level === 3 ? [-6, 6] : [0]).flatMap((y) => gunModel(level, y, isNeutral ? '#ff4a2e' : CREAM)),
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

const looks = new Map<string, Pick<PieceProps, 'gauge'> & { body: Figure; turret: Figure }>();

/** Each level is larger, has its own turret and gains parts: mudguards, then twin guns and fuel drums, then a gold cannon and spikes. */
export function tankLook(seat: Seat | null, level: number): NonNullable<ReturnType<typeof looks.get>> {
  const [key, side] = [`${seat ?? 'neutral'} ${level}`, seatStyleOf(seat)];
  const look = looks.get(key) ?? {
    body: figure(`hull ${key}`, () => hullModel(side, level, seat === null)),
    turret: figure(`turret ${key}`, () => turretModel(side, level, seat === null)),
    gauge: rankOf(level),
  };
  looks.set(key, look);
  return look;
}

export function tankPiece({ seat, level, cell, facing }: Tank): PieceProps {
  return { ...centreOf(cell), ...tankLook(seat, level), heading: HEADINGS[facing] };
}

const paled = memoize(({ key, model }: Figure) =>
  figure(`pale ${key}`, () =>
    model().map((part) => ({ ...part, colour: mix(part.colour, '#ffffff', 0.68) })),
  ),
);

/** A pale copy of a tank, which shows where a plan ends. */
export function ghostPiece(tank: Tank): PieceProps {
  const { body, turret } = tankLook(tank.seat, tank.level);
  return {
    ...tankPiece(tank),
    body: paled(body),
    turret: paled(turret),
    gauge: null,
    shadow: 0.4,
    scale: 0.8,
  };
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

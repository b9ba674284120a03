// Everything that stands on the tiles, apart from tanks.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { makeCellName, step, type Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { allCells, terrainAt, type Terrain } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { memoize, range } from 'es-toolkit';
import { figure, type Figure } from '../../../board/art/figure';
import { mix, tone } from '../../../board/art/light';
import { block, cylinder, printed, studded, type Model, type Solid } from '../../../board/art/model';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { flagFrames } from '../../../board/world/flag';
import type { PieceProps } from '../../../board/world/piece';
import { disc, fillBox, seededRandom, trace, type Painter, type Pen } from '../../../ui/canvas';
import { CELL, centreOf } from '../layout';
import { CREAM, GOLD, INK, PRINT } from './materials';

export const BRICK_COLOURS = ['#e8864a', '#dc7440', '#f0995a', '#e27d45'];
export const STEEL = '#93a3b5';
export const WALL_HEIGHT = 52;
/** A wall stands at the front of its cell, so that for all its height it hides little of the cell behind. */
const WALL = { y: 14.5, length: 60, width: 28 };
const WALL_SHADOW = { shadow: 0.4 };
const STONE = '#fff3d9';
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

/** Adds a picture to the side of a block that faces the viewer. Its origin is the middle of that side's foot. */
function fronted(solid: Solid, paint: Painter): Solid {
  const [xs, ys] = [solid.base.map(({ x }) => x), solid.base.map(({ y }) => y)];
  const origin = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: Math.max(...ys), z: at(solid.base, 0).z };
  const print = { origin, across: { x: 1, y: 0, z: 0 }, down: { x: 0, y: 0, z: -1 }, paint };
  return { ...solid, prints: [...solid.prints, print] };
}

/** A wall that joins one to its south reaches back to it, so that the two share a top. */
const footprintOf = (isJoined: boolean): typeof WALL => (isJoined ? { ...WALL, y: 32.5, width: CELL } : WALL);

function brickWall(variant: number, isJoined: boolean): Model {
  const footprint = footprintOf(isJoined);
  const rows = isJoined ? 4 : 2;
  const depth = footprint.width / rows;
  const [courses, course] = [4, 11];
  const colourAt = (index: number): string =>
    at(BRICK_COLOURS, (index * 7 + variant + (index >> 2)) % BRICK_COLOURS.length);
  const bricksOf = (row: number): { x: number; length: number }[] => {
    const joints = row % 2 ? [-30, -20, 0, 20, 30] : [-30, -10, 10, 30];
    return joints.slice(1).map((right, index) => ({
      x: (at(joints, index) + right) / 2,
      length: right - at(joints, index) - 1.4,
    }));
  };
  const paintFace = (pen: Pen): void => {
    fillBox(pen, '#96664f', -30, -courses * course, 60, courses * course);
    for (const row of range(courses))
      bricksOf(row + 1).forEach(({ x, length }, index) => {
        const colour = mix(colourAt(row * 5 + index), '#4a120c', 0.8 - 0.08 * row);
        fillBox(pen, colour, x - length / 2, -(row + 1) * course + 1.8, length, course - 1.8, 1);
      });
  };
  const random = seededRandom(variant + 3);
  return [
    fronted(block({ ...footprint, height: courses * course }, '#8a4a30', { gloss: 0 }), paintFace),
    ...range(rows).flatMap((row) =>
      bricksOf(row + 1).map((brick, index) =>
        block(
          {
            ...brick,
            y: footprint.y + footprint.width / 2 - depth * (row + 0.5),
            z: courses * course,
            width: depth - 0.6,
            height: 7 + 2 * random(),
            round: 1.2,
          },
          tone(colourAt(row * 3 + index), 0.16),
        ),
      ),
    ),
  ];
}

function paintHazardBand(pen: Pen): void {
  fillBox(pen, GOLD, -25, -13, 50, 8);
  pen.fillStyle = INK;
  for (const x of range(-24, 22, 10)) {
    trace(pen, [
      { x, y: -5 },
      { x: x + 4, y: -13 },
      { x: x + 8.5, y: -13 },
      { x: x + 4.5, y: -5 },
    ]);
    pen.fill();
  }
}

function paintPlates(pen: Pen): void {
  for (const left of [-27, 1]) {
    fillBox(pen, tone(STEEL, -0.62), left - 0.6, -43, 27.2, 28, 2);
    fillBox(pen, tone(STEEL, -0.42), left, -43, 26, 26.5, 2);
    for (const { x, y } of CORNERS) {
      disc(pen, tone(STEEL, -0.65), left + 13.4 + 8.5 * x, -28.8 + 8 * y, 2.4);
      disc(pen, tone(STEEL, 0.45), left + 13 + 8.5 * x, -29.8 + 8 * y, 2);
    }
  }
  paintHazardBand(pen);
}

function steelWall(isJoined: boolean): Model {
  const footprint = footprintOf(isJoined);
  const rows = isJoined ? 2 : 1;
  const width = footprint.width / rows;
  const plate = (x: number, y: number): Solid =>
    studded(
      block({ x, y, z: 46, length: 29.5, width, height: 4, taper: 0.94 }, tone(STEEL, 0.2), { gloss: 0.9 }),
      CORNERS.map((corner) => ({ x: x + 9 * corner.x, y: y + 8 * corner.y })),
      2,
    );
  return [
    fronted(block({ ...footprint, height: 46 }, tone(STEEL, -0.4)), paintPlates),
    ...range(rows).flatMap((row) =>
      [-15, 15].map((x) => plate(x, footprint.y + width * (row - (rows - 1) / 2))),
    ),
  ];
}

function fir(x: number, y: number, size: number, colour: string): Model {
  const tier = (index: number): Solid =>
    cylinder(
      {
        x,
        y,
        z: size * (0.4 + 0.78 * index),
        radius: size * (1 - 0.23 * index),
        height: size * (index < 2 ? 0.78 : 1.35),
        taper: index < 2 ? 0.55 : 0.04,
        sides: 9,
      },
      tone(colour, 0.08 * index),
      { gloss: 0.3, layers: 3 },
    );
  return [
    cylinder({ x, y, radius: size * 0.22, height: size * 0.4, sides: 6 }, '#7a4a2a'),
    ...range(3).map(tier),
  ];
}

const wallsOf = memoize((isJoined: boolean) => ({
  bricks: range(3).map((variant) =>
    figure(`brick wall ${variant} ${isJoined}`, () => brickWall(variant, isJoined)),
  ),
  steel: figure(`steel wall ${isJoined}`, () => steelWall(isJoined)),
}));
const BACK_TREES = figure('back trees', () => [
  ...fir(-15, -1, 14.5, '#2c9a4c'),
  ...fir(15, 2, 13, '#48b04a'),
]);
const FRONT_TREES = figure('front trees', () => [
  ...fir(-19, 0, 10.5, '#5cbb4c'),
  ...fir(19, 1, 11.5, '#2f9e55'),
]);

function paintDoor(pen: Pen): void {
  fillBox(pen, INK, -4.5, -12, 9, 12, 1);
  disc(pen, INK, 0, -12, 4.5);
}

/** The sentry box at the corner of a base. */
const hutOf = memoize((seat: Seat) =>
  figure(`hut ${seat}`, () => [
    fronted(block({ length: 18, width: 13, height: 19 }, STONE, PRINT), paintDoor),
    block({ z: 19, length: 22, width: 16, height: 12, taper: 0.25 }, seatStyleOf(seat).colour, PRINT),
  ]),
);

const keepOf = memoize((seat: Seat) =>
  figure(`keep ${seat}`, () => {
    const side = seatStyleOf(seat);
    const paintBadge = (pen: Pen): void => {
      disc(pen, CREAM, 0, 0, 11);
      paintEmblem(pen, side, 9.5, side.colour);
    };
    return [
      block({ length: 58, width: 56, height: 4, round: 6 }, '#b9ad98', PRINT),
      fronted(block({ z: 4, length: 30, width: 40, height: 22 }, STONE, PRINT), paintDoor),
      printed(
        block({ z: 26, length: 30, width: 40, height: 4, taper: 0.92 }, side.colour, PRINT),
        paintBadge,
      ),
      ...CORNERS.flatMap(({ x, y }) => [
        cylinder({ x: 22 * x, y: 18 * y, z: 4, radius: 7, height: 24 }, STONE, PRINT),
        cylinder(
          { x: 22 * x, y: 18 * y, z: 28, radius: 8.5, height: 22, taper: 0.05, sides: 8 },
          side.colour,
          PRINT,
        ),
      ]),
    ];
  }),
);

const bannerOf = memoize((seat: Seat) => flagFrames(seatStyleOf(seat).colour));

function standing(
  cell: Cell,
  body: PieceProps['body'],
  { x = 0, y = 0, ...rest }: Partial<PieceProps> = {},
): PieceProps {
  const centre = centreOf(cell);
  return { x: centre.x + x, y: centre.y + y, body, isScenery: true, ...rest };
}

export function terrainPieces(terrain: Terrain | null, cell: Cell, isJoined = false): PieceProps[] {
  const { bricks, steel } = wallsOf(isJoined);
  if (terrain === 'brick')
    return [standing(cell, at(bricks, (cell.x + 2 * cell.y) % bricks.length), WALL_SHADOW)];
  if (terrain === 'steel') return [standing(cell, steel, WALL_SHADOW)];
  if (terrain !== 'forest') return [];
  return [
    standing(cell, BACK_TREES, { y: -12, sway: 0.05 }),
    standing(cell, FRONT_TREES, { y: 18, sway: 0.07 }),
  ];
}

export function basePieces(seat: Seat, cell: Cell, hasBanner = true): PieceProps[] {
  const hut = standing(cell, hutOf(seat), { x: -20, y: -24 });
  return hasBanner ? [hut, standing(cell, bannerOf(seat), { x: 21, y: -24, scale: 33, shadow: 0.3 })] : [hut];
}

export const headquartersPiece = (seat: Seat, cell: Cell): PieceProps => standing(cell, keepOf(seat));

/** A wall or a headquarters has the name of its cell as its id. */
export function sceneryOf(
  { board, bases, headquarters = [] }: Pick<State, 'board' | 'bases' | 'headquarters'>,
  hasBanners = true,
): [string, PieceProps][] {
  const named = (name: string, pieces: readonly PieceProps[]): [string, PieceProps][] =>
    pieces.map((piece, index) => [pieces.length > 1 ? `${name} ${index}` : name, piece]);
  return [
    ...allCells(board).flatMap((cell) =>
      named(
        makeCellName(cell),
        terrainPieces(
          terrainAt(board, cell),
          cell,
          terrainAt(board, step(cell, 'south')) === terrainAt(board, cell),
        ),
      ),
    ),
    ...bases.flatMap(({ cell }, seat) => named(`base ${seat}`, basePieces(seat, cell, hasBanners))),
    ...headquarters.flatMap(({ cell, seat }) => named(makeCellName(cell), [headquartersPiece(seat, cell)])),
  ];
}

const chip = (colour: string): Figure =>
  figure(`chip ${colour}`, () => [block({ z: -0.5, length: 2.6, width: 1.5, height: 1 }, colour)]);

/** The parts that fly when something is shot to pieces. */
export const DEBRIS = {
  brick: BRICK_COLOURS.slice(1, 3).map(chip),
  steel: [STEEL, GOLD].map(chip),
  stone: [chip(STONE)],
};

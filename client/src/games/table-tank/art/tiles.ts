// The floor: flat tiles, and water sunk between them. Each is painted round the middle of its cell.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { step, type Cell, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { terrainAt, type Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { range } from 'es-toolkit';
import { tone } from '../../../board/art/light';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage/textures';
import {
  centredBox,
  disc,
  fillBox,
  seededRandom,
  stroke,
  trace,
  type Painter,
  type Pen,
} from '../../../ui/canvas';
import { CELL } from '../layout';
import { CREAM } from './materials';

const HALF = CELL / 2;
/** How much of the far bank shows above the water. */
const BANK = 14;
const SANDS = ['#f6e0ac', '#ebcd90'] as const;
/** The top of a tile. Its side shows below it. */
const TOP = { x: -30.8, y: -31.2, width: 61.6, height: 57.4 };

const tileOf = (key: string, paint: Painter): Drawing => ({
  key,
  art: () => ({ box: centredBox(CELL), paint }),
});

const line = (pen: Pen, colour: string, width: number, ...ends: number[]): void =>
  stroke(
    pen,
    colour,
    width,
    range(0, ends.length, 2).map((index) => ({ x: ends[index] ?? 0, y: ends[index + 1] ?? 0 })),
  );

/** A printed tile: layers on its side, and on top a border round the slanted lines that the nozzle left. */
function paintTile(pen: Pen, colour: string, slant: number, decorate?: Painter): void {
  const { x, y, width, height } = TOP;
  for (const layer of range(5))
    fillBox(pen, tone(colour, layer % 2 ? -0.36 : -0.2), x, y + 5.2 - layer * 1.05, width, height, 6);
  fillBox(pen, tone(colour, 0.55), x, y, width, height, 6);
  const sheen = pen.createLinearGradient(x, y, -x, -y);
  sheen.addColorStop(0, tone(colour, 0.16));
  sheen.addColorStop(1, tone(colour, -0.04));
  fillBox(pen, colour, x + 0.9, y + 1.1, width - 0.9, height - 1.6, 5.5);
  fillBox(pen, tone(colour, -0.07), x + 3.4, y + 3.4, width - 6.8, height - 6.8, 3.5);
  fillBox(pen, colour, x + 4, y + 4, width - 8, height - 8, 3);
  pen.fillStyle = sheen;
  pen.fill();
  pen.save();
  pen.clip();
  for (const offset of range(-60, 60, 4))
    line(pen, '#3a1f000f', 1.1, offset - HALF * slant, -HALF, offset + HALF * slant, HALF);
  decorate?.(pen);
  pen.restore();
}

function paintIce(pen: Pen): void {
  line(pen, '#ffffff90', 13, -34, 12, 8, -34);
  line(pen, '#ffffffa0', 3.5, -30, 24, 22, -33);
  line(pen, '#ffffff60', 7, 6, 30, 34, -1);
  for (const [colour, drop] of [
    ['#58aed2', 0.9],
    ['#ffffff', -0.3],
  ] as const)
    for (const arm of range(6)) {
      pen.save();
      pen.translate(0, drop - 2);
      pen.rotate((arm * Math.PI) / 3);
      line(pen, colour, 2.2, 0, 0, 0, 15);
      line(pen, colour, 1.8, -4, 12.5, 0, 8.5, 4, 12.5);
      pen.restore();
    }
}

function paintTufts(pen: Pen): void {
  for (const [x, y] of [
    [-3, 8],
    [5, 19],
    [-6, 21],
  ] as const)
    line(pen, '#4c9440', 1.4, x - 2.5, y - 3, x, y, x, y - 4, x, y, x + 2.5, y - 3);
}

/** A bank shades the water on the sides from which the light comes. Water joins the water beside it. */
function paintWater(pen: Pen, hasBank: (side: Direction) => boolean, variant: number): void {
  const random = seededRandom(variant + 1);
  fillBox(pen, '#1e9bd4', -HALF, -HALF, CELL, CELL);
  for (const y of [-2, 10, 21]) {
    const left = -26 + random() * 28;
    const wave = range(13).map((index) => ({ x: left + index * 2, y: y + Math.sin(index * 1.05) * 1.5 }));
    stroke(
      pen,
      '#1585c4',
      2.6,
      wave.map(({ x, y }) => ({ x, y: y + 1.8 })),
    );
    stroke(pen, '#8fdcf7', 1.8, wave);
  }
  const shade = (x: number, y: number): void => {
    const fade = pen.createLinearGradient(-HALF, -HALF, x - HALF, y - HALF);
    fade.addColorStop(0, '#062a66b0');
    fade.addColorStop(1, '#062a6600');
    pen.fillStyle = fade;
    pen.fillRect(-HALF, -HALF, CELL, CELL);
  };
  if (hasBank('west')) shade(24, 0);
  if (hasBank('north')) {
    shade(0, 36);
    for (const layer of range(BANK / 2))
      fillBox(pen, tone('#a98652', -0.07 * layer - (layer % 2) * 0.14), -HALF, layer * 2 - HALF, CELL, 2.1);
    for (const x of range(4 - HALF, HALF, 8)) disc(pen, '#9fdcf0', x, BANK - HALF, 1.6 + random());
    fillBox(pen, '#9fdcf0', -HALF, BANK - HALF - 1, CELL, 1.6);
  }
  if (hasBank('west')) fillBox(pen, '#5a4329', -HALF, -HALF, 3, CELL);
  if (hasBank('east')) fillBox(pen, '#a98652', HALF - 3, -HALF, 3, CELL);
  if (hasBank('south')) fillBox(pen, '#0d5e9c', -HALF, HALF - 2, CELL, 2);
}

/** The floor of a cell. A wall stands on plain ground, so the floor stays the same when the wall breaks. */
export function tileAt(board: Board, cell: Cell): Drawing {
  const [terrain, parity] = [terrainAt(board, cell), (cell.x + cell.y) % 2];
  const slant = parity ? 1 : -1;
  if (terrain === 'ice') return tileOf('ice', (pen) => paintTile(pen, '#b4e6f5', -1, paintIce));
  if (terrain === 'forest') return tileOf('grass', (pen) => paintTile(pen, '#8cc95c', 1, paintTufts));
  if (terrain !== 'water')
    return tileOf(`sand ${parity}`, (pen) => paintTile(pen, SANDS[parity ? 1 : 0], slant));
  const hasBank = (side: Direction): boolean => terrainAt(board, step(cell, side)) !== 'water';
  const banks = (['north', 'east', 'south', 'west'] as const).filter(hasBank);
  return tileOf(`water ${parity} ${banks.join()}`, (pen) => paintWater(pen, hasBank, parity));
}

/** The pad on which a side's tanks come back. */
export function padOf(seat: Seat): Drawing {
  const side = seatStyleOf(seat);
  return tileOf(`pad ${seat}`, (pen) => {
    pen.globalAlpha = 0.85;
    fillBox(pen, tone(side.light, 0.25), TOP.x + 3, TOP.y + 3, TOP.width - 6, TOP.height - 6, 4);
    pen.globalAlpha = 1;
    disc(pen, CREAM, 0, 2, 18);
    disc(pen, tone(side.light, 0.1), 0, 2, 15.5);
    pen.translate(0, 2);
    paintEmblem(pen, side, 12, CREAM);
  });
}

/** A four-pointed glint of light, with a radius of 1. */
export const GLINT: Drawing = {
  key: 'glint',
  art: () => ({
    box: centredBox(2),
    paint(pen) {
      const corner = (index: number) => {
        const [angle, reach] = [(index * Math.PI) / 4, index % 2 ? 0.24 : 1];
        return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
      };
      trace(pen, range(8).map(corner));
      pen.fillStyle = '#fff';
      pen.fill();
    },
  }),
};

import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { GameMap } from '@tabletop-tanks/shared/games/table-tank/maps/game-map';
import { columnName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Base, Headquarters, State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tanksOnBoard, type Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import {
  allCells,
  boardSize,
  terrainAt,
  type Board,
} from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { range } from 'es-toolkit';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { fillBox, label, seededRandom, withTransform, type Art, type Pen } from '../../../ui/canvas';
import { ANGLES, boardBox, CELL, centreOf, RIM } from '../layout';
import { paintTank } from './tank';
import { TILES } from './tiles';

export function paintBoard(
  pen: Pen,
  board: Board,
  bases: readonly Base[],
  headquarters: readonly Headquarters[] = [],
  { isFarAway = false } = {},
): void {
  const { width, height } = boardSize(board);
  const [outerWidth, outerHeight] = [width * CELL + 2 * RIM, height * CELL + 2 * RIM];
  fillBox(pen, '#00000038', -RIM - 2, -RIM + 3, outerWidth + 4, outerHeight + 5, 18);
  fillBox(pen, '#1f281d', -RIM, -RIM + 4, outerWidth, outerHeight, 16);
  fillBox(pen, '#3b4a36', -RIM, -RIM, outerWidth, outerHeight, 16);
  fillBox(pen, '#8a7950', -2, -2, width * CELL + 4, height * CELL + 4, 8);
  const [size, edge] = isFarAway ? [27, '#1f281d'] : [15, undefined];
  for (const x of range(width))
    label(pen, columnName(x), (x + 0.5) * CELL, -RIM / 2 - 1, size, '#d9d6b8', edge);
  for (const y of range(height))
    label(pen, String(y + 1), -RIM / 2 - (isFarAway ? 4 : 1), (y + 0.5) * CELL, size, '#d9d6b8', edge);

  for (const cell of allCells(board)) {
    withTransform(pen, { x: cell.x * CELL, y: cell.y * CELL }, 0, () =>
      TILES[terrainAt(board, cell) ?? 'ground'](pen, seededRandom(cell.x + cell.y * 41)),
    );
  }
  bases.forEach(({ cell }, seat) => withTransform(pen, centreOf(cell), 0, () => paintBase(pen, seat)));
  for (const { cell, seat } of headquarters)
    withTransform(pen, centreOf(cell), 0, () => paintHeadquarters(pen, seat));
}

function paintBase(pen: Pen, seat: number): void {
  const side = seatStyleOf(seat);
  fillBox(pen, `${side.colour}38`, -25, -26, 50, 49, 8);
  paintEmblem(pen, side, 15, `${side.colour}90`);
}

export function paintTanks(pen: Pen, tanks: readonly Tank[]): void {
  for (const tank of tanks)
    withTransform(pen, centreOf(tank.cell), ANGLES[tank.facing], () => paintTank(pen, tank));
}

/** `captains` are the seats whose headquarters to draw. By default all are drawn. */
export function mapArt({ board, bases, npcs, headquarters = [] }: GameMap, captains?: readonly Seat[]): Art {
  const standing = headquarters.flatMap((cell, seat) =>
    (captains?.includes(seat) ?? true) ? [{ cell, seat }] : [],
  );
  return {
    box: boardBox(board),
    paint(pen) {
      paintBoard(pen, board, bases, standing);
      paintTanks(pen, [
        ...bases.map((base, seat) => ({ ...base, seat, level: 1 })),
        ...npcs.map((npc) => ({ ...npc, seat: null })),
      ]);
    },
  };
}

export function positionArt(state: State): Art {
  return {
    box: boardBox(state.board),
    paint(pen) {
      paintBoard(pen, state.board, state.bases, state.headquarters);
      paintTanks(pen, tanksOnBoard(state));
    },
  };
}

export function paintHeadquarters(pen: Pen, seat: Seat): void {
  const side = seatStyleOf(seat);
  fillBox(pen, '#00000038', -25, 14, 52, 13, 6);
  fillBox(pen, '#29291f', -24, -17, 48, 41, 4);
  for (const x of [-24, -7, 10]) fillBox(pen, '#29291f', x, -27, 14, 14, 2);
  for (const x of [-22, -5, 12]) fillBox(pen, side.light, x, -25, 10, 12, 1);
  fillBox(pen, side.light, -22, -15, 44, 6, 1);
  fillBox(pen, side.dark, -22, -10, 44, 32, 2);
  fillBox(pen, side.colour, -22, -10, 44, 28, 2);
  withTransform(pen, { x: 0, y: 4 }, 0, () => paintEmblem(pen, side, 11.5, '#ffd75e'));
}

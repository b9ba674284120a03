// Still pictures of a board, and the tray and floor under the living one.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { GameMap } from '@tabletop-tanks/shared/games/table-tank/maps/game-map';
import { partyMap, STARTING_LEVEL } from '@tabletop-tanks/shared/games/table-tank/party/boards';
import { columnName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tanksOnBoard, type Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { allCells, boardSize, type Board } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { range, sortBy } from 'es-toolkit';
import type { Figure } from '../../../board/art/figure';
import { tone } from '../../../board/art/light';
import { modelArt, type Rendering } from '../../../board/art/paint-model';
import type { Drawing } from '../../../board/stage/textures';
import type { PieceProps } from '../../../board/world/piece';
import { fillBox, label, paintCanvas, type Art, type Box, type Pen } from '../../../ui/canvas';
import { boardBox, CELL, centreOf, RIM } from '../layout';
import { cratePiece } from './crate';
import { GROUT } from './materials';
import { sceneryOf } from './scenery';
import { tankPiece } from './tank';
import { padOf, tileAt } from './tiles';

const TRAY = '#27596a';
const TRAY_DEPTH = 10;
export const TRAY_CORNER = 15;

type Layout = Pick<State, 'board' | 'bases' | 'headquarters' | 'crates' | 'party'>;

/** Returns a function that copies drawings onto the pen, and paints each only once however often it is used. */
function stamper(pen: Pen): (drawing: Drawing, at: Point, scale?: number) => void {
  const { a, b } = pen.getTransform();
  const stamps = new Map<string, { box: Box; canvas: HTMLCanvasElement }>();
  return ({ key, art }, { x, y }, scale = 1) => {
    let stamp = stamps.get(key);
    if (!stamp) {
      const { box, paint } = art();
      const resolution = Math.max(1.5 * scale * Math.hypot(a, b), 2 / Math.min(box.width, box.height));
      stamps.set(key, (stamp = { box, canvas: paintCanvas(box, resolution, paint) }));
    }
    const { box, canvas } = stamp;
    pen.drawImage(canvas, x + box.x * scale, y + box.y * scale, box.width * scale, box.height * scale);
  };
}

export function trayBox(board: Board): Box {
  const { width, height } = boardSize(board);
  return { x: -RIM, y: -RIM, width: width * CELL + 2 * RIM, height: height * CELL + 2 * RIM };
}

/** The tray, with the names of the columns and rows on its edge. They are larger on a screen that is far away. */
export function paintTray(pen: Pen, board: Board, isFarAway = false): void {
  const { x, y, width, height } = trayBox(board);
  for (const spread of range(5))
    fillBox(
      pen,
      '#140a0416',
      x + 1 - spread / 2,
      y + 8,
      width + spread / 2 + 2,
      height + 3 + spread,
      TRAY_CORNER + spread,
    );
  for (const layer of range(TRAY_DEPTH, 0, -1))
    fillBox(pen, tone(TRAY, layer % 2 ? -0.5 : -0.3), x, y + layer, width, height, TRAY_CORNER);
  fillBox(pen, tone(TRAY, 0.35), x, y, width, height, TRAY_CORNER);
  fillBox(pen, TRAY, x + 1, y + 1.2, width - 1.4, height - 2.2, TRAY_CORNER - 1);
  fillBox(pen, GROUT, -1.5, -2, width - 2 * RIM + 3, height - 2 * RIM + 3, 6);
  const [size, ink] = isFarAway ? [16, '#ffffff'] : [12, '#bfe0e6'];
  for (const column of range(boardSize(board).width))
    label(pen, columnName(column), (column + 0.5) * CELL, height - 1.5 * RIM, size, ink);
  for (const row of range(board.length))
    label(pen, String(row + 1), -RIM / 2 - 0.5, (row + 0.5) * CELL, row < 9 ? size : 11, ink);
}

export function paintFloor(pen: Pen, { board, bases }: Layout): void {
  const stamp = stamper(pen);
  for (const cell of allCells(board)) stamp(tileAt(board, cell), centreOf(cell));
  bases.forEach(({ cell }, seat) => stamp(padOf(seat), centreOf(cell)));
}

/** Paints pieces as the living board shows them at rest. */
export function paintPieces(pen: Pen, pieces: readonly PieceProps[]): void {
  const stamp = stamper(pen);
  const show = (
    piece: PieceProps,
    shown: PieceProps['body'] | null | undefined,
    rendering: Rendering,
  ): void => {
    const [first]: readonly (Figure | null | undefined)[] = [shown].flat();
    const { heading = 0, scale } = piece;
    if (first)
      stamp(
        {
          key: `${first.key} ${heading} ${rendering}`,
          art: () => modelArt(first.model(), heading, rendering),
        },
        piece,
        scale,
      );
  };
  for (const piece of pieces) {
    show(piece, piece.body, 'shadow');
    if (piece.base) stamp(piece.base, piece, piece.scale);
  }
  for (const piece of sortBy(pieces, ['y'])) {
    show(piece, piece.body, 'parts');
    show(piece, piece.turret, 'mounted');
  }
  for (const piece of pieces) if (piece.gauge) stamp(piece.gauge, piece, piece.scale);
}

function boardArt(layout: Layout, tanks: readonly Tank[]): Art {
  return {
    box: boardBox(layout.board),
    paint(pen) {
      paintTray(pen, layout.board);
      paintFloor(pen, layout);
      paintPieces(pen, [
        ...sceneryOf(layout).map(([, piece]) => piece),
        ...(layout.crates ?? []).map((cell) => cratePiece(cell, layout)),
        ...tanks.map(tankPiece),
      ]);
    },
  };
}

/** `captains` are the seats whose headquarters to draw. By default all are drawn. */
export function mapArt({ board, bases, npcs, headquarters = [] }: GameMap, captains?: readonly Seat[]): Art {
  const standing = headquarters.flatMap((cell, seat) =>
    (captains?.includes(seat) ?? true) ? [{ cell, seat }] : [],
  );
  return boardArt({ board, bases, headquarters: standing }, [
    ...bases.map((base, seat) => ({ ...base, seat, level: 1 })),
    ...npcs.map((npc) => ({ ...npc, seat: null })),
  ]);
}

/** A party has starting places, but no bases. */
export function partyArt(seatCount: number): Art {
  const { board, bases } = partyMap(seatCount);
  return boardArt(
    { board, bases: [] },
    bases.map((base, seat) => ({ ...base, seat, level: STARTING_LEVEL })),
  );
}

export const positionArt = (state: State): Art => boardArt(state, tanksOnBoard(state));

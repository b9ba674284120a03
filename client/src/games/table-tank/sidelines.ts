// What lies on the table beside the board, where the screen has room: the barrel, and each side's spare tanks.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import type { PieceProps } from '../../board/world';
import type { Box } from '../../ui/canvas';
import { barrelFigure } from './art/barrel';
import { tankLook } from './art/tank';
import { CELL } from './layout';

/** Strips shallower than this share of the board's length stay empty. */
const SHALLOWEST = 0.1;
/** The share of a strip's length that one side's spare tanks may take. */
const ROW = 0.34;

/** The two strips of table that show beside the board: above and below it, or to its left and right. */
export interface Sidelines {
  readonly box: Box;
  readonly isAbove: boolean;
  /** The size of the things on them, where 1 is a cell. */
  readonly scale: number;
}

export function sidelinesOf(box: Box, screen: Size): Sidelines | null {
  const spare = {
    x: ((box.height * screen.width) / screen.height - box.width) / 2,
    y: ((box.width * screen.height) / screen.width - box.height) / 2,
  };
  const isAbove = spare.y > spare.x;
  const [depth, length] = isAbove ? [spare.y, box.width] : [spare.x * 0.85, box.height];
  return depth < SHALLOWEST * length
    ? null
    : { box, isAbove, scale: Math.min(depth / 1.25, length / 6) / CELL };
}

/** A point on the first strip (`strip` -1) or the second (1). `along` runs from -0.5 to 0.5. */
function placeOn({ box, isAbove, scale }: Sidelines, strip: number, along: number): Point {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return isAbove
    ? { x: middle.x + along * box.width, y: middle.y + strip * (box.height / 2 + 34 * scale) + 14 * scale }
    : { x: middle.x + strip * (box.width / 2 + 44 * scale), y: middle.y + along * box.height + 10 * scale };
}

export function restingBarrel(sidelines: Sidelines, state: State): PieceProps {
  return { ...placeOn(sidelines, 1, 0), body: barrelFigure(state), scale: sidelines.scale, isScenery: true };
}

/** A side's spare tanks wait in a row from its own corner. The last in the row is the next to be used. */
export function spareTanks(sidelines: Sidelines, { players, party }: State, seat: Seat): PieceProps[] {
  const { cell = null, out = true, revivals = 0 } = players[seat] ?? {};
  const count = out || party ? 0 : revivals + Number(cell === null);
  const { box, isAbove, scale } = sidelines;
  const [side, end] = [seat % 4 === 0 || seat % 4 === 3 ? -1 : 1, seat % 2 ? 1 : -1];
  const [strip, start] = isAbove ? [end, side] : [side, end];
  const length = isAbove ? box.width : box.height;
  const gap = Math.min((0.42 * scale * CELL) / length, ROW / Math.max(count, 3), 0.065);
  return range(count).map((index) => ({
    ...placeOn(sidelines, strip, start * (0.47 - gap * (index + 0.5))),
    ...tankLook(seat, 1),
    gauge: null,
    heading: (isAbove ? 0 : 270) + (strip < 0 ? 90 : 270) + (isAbove ? -20 : 0),
    scale: (gap * length) / 52,
  }));
}

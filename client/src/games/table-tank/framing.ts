import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { boardSize } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import { boxAround } from '../../board/art/faces';

/** A cell of fewer CSS pixels than this is too small to tap. */
const SMALLEST_CELL = 20;

/**
 * The cells that the camera keeps in view: the players' tanks, the objectives, and as far as the roll reaches.
 * If those are too far apart to tap on this screen, it keeps only the roll's reach.
 */
export function cellsToFrame(
  { board, players, headquarters = [], active, steps, outcome }: State,
  screen: Size,
  flag?: Cell,
): Cell[] {
  const mover = at(players, active).cell;
  const corners =
    mover && !outcome ? [-steps, steps].map((far) => ({ x: mover.x + far, y: mover.y + far })) : [];
  const all = [
    ...[...players, ...headquarters].flatMap(({ cell }) => cell ?? []),
    ...(flag ? [flag] : []),
    ...corners,
  ];
  const [spread, whole] = [boxAround(all, 0.5), boardSize(board)];
  const cellSize = Math.min(
    ...(['width', 'height'] as const).map((side) => screen[side] / Math.min(spread[side], whole[side])),
  );
  return cellSize < SMALLEST_CELL && corners.length > 0 ? corners : all;
}

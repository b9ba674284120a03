import { POINTS } from '@tabletop-tanks/shared/games/table-tank/party/rules';
import type { Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { figure } from '../../../board/art/figure';
import { block, printed } from '../../../board/art/model';
import type { PieceProps } from '../../../board/world/piece';
import { fillBox, label, type Pen } from '../../../ui/canvas';
import { centreOf } from '../layout';
import { CREAM, GOLD, INK, PRINT } from './materials';

const WOOD = '#a8662c';
const SIDES = [-1, 1];

function paintLid(pen: Pen): void {
  fillBox(pen, CREAM, -13, -11, 26, 22, 4);
  label(pen, `+${POINTS.crate}`, 0, 1, 19, INK);
}

const CRATE = figure('crate', () => [
  block({ length: 32, width: 28, height: 17 }, WOOD, PRINT),
  ...SIDES.flatMap((x) =>
    SIDES.map((y) => block({ x: 15 * x, y: 13 * y, length: 6, width: 6, height: 17 }, GOLD, PRINT)),
  ),
  printed(block({ z: 17, length: 38, width: 34, height: 4, round: 2 }, GOLD, PRINT), paintLid),
]);

export function cratePiece(cell: Cell): PieceProps {
  const { x, y } = centreOf(cell);
  return { x, y: y + 5, body: CRATE };
}

import type { HasParty } from '@tabletop-tanks/shared/engine/party';
import { POINTS } from '@tabletop-tanks/shared/games/table-tank/party/rules';
import type { Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { figure } from '../../../board/art/figure';
import { block, cylinder, printed, prism, scaled, type Model } from '../../../board/art/model';
import type { PieceProps } from '../../../board/world/piece';
import { fillBox, label, type Pen } from '../../../ui/canvas';
import { centreOf } from '../layout';
import { CREAM, GOLD, INK, PRINT } from './materials';

const WOOD = '#a8662c';
const CANOPY = '#e4572e';
const ORIGIN = { x: 0, y: 0 };
const SIDES = [-1, 1];

/** Any `gain` is printed on the lid. */
function crateModel(gain?: number): Model {
  const paintLid = (pen: Pen): void => {
    if (gain === undefined) return;
    fillBox(pen, CREAM, -13, -11, 26, 22, 4);
    label(pen, `+${gain}`, 0, 1, 19, INK);
  };
  return [
    block({ length: 32, width: 28, height: 17 }, WOOD, PRINT),
    ...SIDES.flatMap((x) =>
      SIDES.map((y) => block({ x: 15 * x, y: 13 * y, length: 6, width: 6, height: 17 }, GOLD, PRINT)),
    ),
    printed(block({ z: 17, length: 38, width: 34, height: 4, round: 2 }, GOLD, PRINT), paintLid),
  ];
}

const CRATES = {
  level: figure('level crate', () => crateModel(1)),
  points: figure('points crate', () => crateModel(POINTS.crate)),
};

const CANOPY_HEIGHT = 50;

const PARACHUTE = figure('parachute', () => [
  ...scaled(crateModel(), 0.7),
  ...SIDES.map((side) => cylinder({ x: 12 * side, z: 15, radius: 1, height: CANOPY_HEIGHT - 15 }, CREAM)),
  // A canopy of wedges, in two colours.
  ...range(8).map((wedge) =>
    prism(
      [ORIGIN, advance(ORIGIN, 45 * wedge, 23), advance(ORIGIN, 45 * wedge + 45, 23)],
      { z: CANOPY_HEIGHT, height: 4 },
      wedge % 2 === 0 ? CANOPY : CREAM,
    ),
  ),
]);

/** How high a crate hangs over its cell for the round before it drops. */
export const HOVER_HEIGHT = 6;

/** A party's crate is worth points, and any other a level. */
export function cratePiece(cell: Cell, { party }: HasParty): PieceProps {
  const { x, y } = centreOf(cell);
  return { x, y: y + 5, body: party ? CRATES.points : CRATES.level };
}

export function parachutePiece(cell: Cell): PieceProps {
  const { x, y } = centreOf(cell);
  return { x, y: y + 20, body: PARACHUTE, z: HOVER_HEIGHT, shadow: 0.6, sway: 0.05, depthBias: 1 };
}

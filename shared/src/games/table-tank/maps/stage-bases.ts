import { at, maxBy, minBy } from '../../../basics/lists';
import type { ReadMap } from '../../../engine/maps';
import { cellDistance, cellKey, makeCellName, sameCell, type Cell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { allCells, facingCentre, isDrivable, terrainAt, withSymbol } from '../rules/terrain';
import { travelCosts } from '../rules/travel';
import type { GameMap } from './game-map';

/** The cells without an NPC that a tank can reach from this one, breaking bricks if necessary. */
function regionOf({ board, npcs }: GameMap, from: Cell): Cell[] {
  const reached = travelCosts(board, [from], 1);
  return allCells(board).filter(
    (cell) => reached.has(cellKey(cell)) && !npcs.some((npc) => sameCell(npc.cell, cell)),
  );
}

/** If steel or water separates an arcade stage's corners, moves its bases into the largest connected region. */
export function withReachableBases({ map, warnings }: ReadMap<GameMap>): ReadMap<GameMap> {
  const corners = map.bases.map(({ cell }) => cell);
  const isStage = warnings.some(({ code }) => code === 'stage-simplified');
  if (!isStage || regionOf(map, at(corners, 0)).some((cell) => sameCell(cell, at(corners, 1))))
    return { map, warnings };
  const open = allCells(map.board).filter((cell) => isDrivable(terrainAt(map.board, cell)));
  const region = maxBy(
    open.map((cell) => regionOf(map, cell)),
    ({ length }) => length,
  );
  if (region.length < 2) return { map, warnings };
  const first = minBy(region, (cell) => cellDistance(cell, at(corners, 0)));
  const second = minBy(
    region.filter((cell) => cell !== first),
    (cell) => cellDistance(cell, at(corners, 1)),
  );
  const board = [first, second].reduce((rows, cell) => withSymbol(rows, cell, '.'), map.board);
  return {
    map: {
      ...map,
      board,
      bases: [first, second].map((cell) => ({ cell, facing: facingCentre(board, cell) })),
    },
    warnings: [
      ...warnings,
      phrase('stage-bases-moved', { first: makeCellName(first), second: makeCellName(second) }),
    ],
  };
}

// The map editor's edits. Each keeps the map valid: bases stay on ground, and nothing ends up inside a wall.

import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { GameMap } from '@tabletop-tanks/shared/games/table-tank/maps/game-map';
import {
  cellDistance,
  cellKey,
  DIRECTIONS,
  sameCell,
  step,
  type Cell,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Base, Npc } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import {
  allCells,
  boardSize,
  facingCentre,
  isDrivable,
  terrainAt,
  withSymbol,
  type Board,
} from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Size } from '@tabletop-tanks/shared/geometry/outline';
import { reflectionsOf, type Symmetry } from '@tabletop-tanks/shared/geometry/symmetry';
import { omit, range, uniqBy } from 'es-toolkit';

export const MOST_NPCS = 40;

/** A cell and facing, followed by its distinct reflections under the symmetry. */
function imagesOn(board: Board, symmetry: Symmetry, { cell, facing }: Base): Base[] {
  const { width, height } = boardSize(board);
  const images = reflectionsOf(symmetry, { width: width - 1, height: height - 1 }).map((reflect) => ({
    cell: reflect(cell),
    facing:
      DIRECTIONS.find((way) => sameCell(step(reflect(cell), way), reflect(step(cell, facing)))) ?? facing,
  }));
  return uniqBy(images, (image) => String(cellKey(image.cell)));
}

const isAmong = (cell: Cell, things: readonly Pick<Base, 'cell'>[]): boolean =>
  things.some((thing) => sameCell(thing.cell, cell));

const reservedOf = ({ bases, headquarters = [] }: GameMap): { cell: Cell }[] => [
  ...bases,
  ...headquarters.map((cell) => ({ cell })),
];

/** Sets the headquarters. They are indexed by base, so the first missing or invalid one also drops all later ones. */
function withHeadquarters(map: GameMap, cells: readonly (Cell | null)[]): GameMap {
  const headquarters: Cell[] = [];
  for (const cell of cells.slice(0, map.bases.length)) {
    if (!cell || !terrainAt(map.board, cell) || isAmong(cell, reservedOf({ ...map, headquarters }))) break;
    headquarters.push(cell);
  }
  const board = headquarters.reduce((rows, cell) => withSymbol(rows, cell, '.'), map.board);
  const npcs = map.npcs.filter((npc) => !headquarters.some((cell) => sameCell(cell, npc.cell)));
  return { ...omit(map, ['headquarters']), board, npcs, ...(headquarters.length > 0 && { headquarters }) };
}

/** Puts a base's headquarters on the cell, mirrored as in `placeBase`, or removes it if it is already there. */
export function toggleHeadquarters(map: GameMap, index: number, cell: Cell, symmetry: Symmetry): GameMap {
  const cells = map.bases.map((_, base) => map.headquarters?.[base] ?? null);
  if (sameCell(at(cells, index), cell)) return withHeadquarters(map, cells.slice(0, index));
  imagesOn(map.board, symmetry, { cell, facing: 'north' }).forEach((image, order) => {
    if ((index ^ order) < cells.length) cells[index ^ order] = image.cell;
  });
  const next = withHeadquarters(map, cells);
  return (next.headquarters?.length ?? 0) < (map.headquarters?.length ?? 0) ? map : next;
}

export function paint(map: GameMap, cell: Cell, symbol: string, symmetry: Symmetry): GameMap {
  if (!terrainAt(map.board, cell)) return map;
  const spots = imagesOn(map.board, symmetry, { cell, facing: 'north' }).filter(
    (spot) => !isAmong(spot.cell, reservedOf(map)),
  );
  const board = spots.reduce((rows, spot) => withSymbol(rows, spot.cell, symbol), map.board);
  return { ...map, board, npcs: map.npcs.filter((npc) => isDrivable(terrainAt(board, npc.cell))) };
}

/** Moves a base. Its reflections move the other bases (1 pairs with 2, 3 with 4). A base in the way swaps cells. */
export function placeBase(map: GameMap, index: number, base: Base, symmetry: Symmetry): GameMap {
  const [bases, images] = [[...map.bases], imagesOn(map.board, symmetry, base)];
  if (images.some(({ cell }) => isAmong(cell, reservedOf({ ...map, bases: [] })))) return map;
  images.forEach((image, order) => {
    const moved = bases[index ^ order];
    if (!moved) return;
    const ousted = bases.findIndex(({ cell }) => sameCell(cell, image.cell));
    if (ousted >= 0) bases[ousted] = moved;
    bases[index ^ order] = image;
  });
  return withBases(map, bases);
}

function withBases(map: GameMap, bases: readonly Base[]): GameMap {
  const board = bases.reduce((rows, { cell }) => withSymbol(rows, cell, '.'), map.board);
  return { ...map, board, bases, npcs: map.npcs.filter(({ cell }) => !isAmong(cell, bases)) };
}

/** Puts an NPC on the cell, or removes the NPC there if it has the same level and facing. */
export function toggleNpc(map: GameMap, npc: Npc, symmetry: Symmetry): GameMap {
  const spots = imagesOn(map.board, symmetry, npc).filter(({ cell }) => !isAmong(cell, reservedOf(map)));
  const others = map.npcs.filter(({ cell }) => !isAmong(cell, spots));
  const isThere = map.npcs.some(
    ({ cell, level, facing }) => sameCell(cell, npc.cell) && level === npc.level && facing === npc.facing,
  );
  if (isThere) return { ...map, npcs: others };
  const board = spots.reduce(
    (rows, { cell }) => (isDrivable(terrainAt(rows, cell)) ? rows : withSymbol(rows, cell, '.')),
    map.board,
  );
  return { ...map, board, npcs: [...others, ...spots.map((spot) => ({ ...spot, level: npc.level }))] };
}

/** Puts each base, and then each headquarters, on the free cell nearest to the requested one. */
function settle(map: GameMap, requested: readonly Base[], headquarters: readonly Cell[] = []): GameMap {
  const taken: { cell: Cell }[] = [];
  const take = (wanted: Cell, avoided: readonly Cell[]): Cell => {
    const free = allCells(map.board).filter(
      (cell) => !isAmong(cell, taken) && !avoided.some((other) => sameCell(other, cell)),
    );
    const cell = minBy(free, (each) => cellDistance(each, wanted));
    taken.push({ cell });
    return cell;
  };
  const bases = requested.map(({ cell, facing }) => ({ cell: take(cell, headquarters), facing }));
  return withHeadquarters(
    withBases(map, bases),
    headquarters.map((cell) => take(cell, [])),
  );
}

/** The old index of a row or column after a resize, or -1 if it is new. Symmetric maps grow and shrink in the middle. */
function sourceOf(index: number, length: number, oldLength: number, isSymmetric: boolean): number {
  const middle = (length - 1) / 2;
  if (!isSymmetric || length === oldLength || index < middle) return index;
  return index === middle ? -1 : index + oldLength - length;
}

export function resize(map: GameMap, { width, height }: Size, symmetry: Symmetry): GameMap {
  const old = boardSize(map.board);
  const columns = range(width).map((x) => sourceOf(x, width, old.width, symmetry !== 'none'));
  const rows = range(height).map((y) => sourceOf(y, height, old.height, symmetry !== 'none'));
  const board = rows.map((y) => columns.map((x) => map.board[y]?.[x] ?? '.').join(''));
  const moved = ({ x, y }: Cell): Cell | null =>
    columns.includes(x) && rows.includes(y) ? { x: columns.indexOf(x), y: rows.indexOf(y) } : null;
  const npcs = map.npcs.flatMap((npc) => {
    const cell = moved(npc.cell);
    return cell ? [{ ...npc, cell }] : [];
  });
  const bases = map.bases.map((base) => ({ ...base, cell: moved(base.cell) ?? base.cell }));
  return settle(
    { ...map, board, npcs },
    bases,
    map.headquarters?.map((cell) => moved(cell) ?? cell),
  );
}

export function withBaseCount(map: GameMap, count: number): GameMap {
  const { width, height } = boardSize(map.board);
  const corners = [
    { x: width - 1, y: 0 },
    { x: 0, y: height - 1 },
  ];
  const requested = range(count).map((index) => {
    const cell = at(corners, index % 2);
    return map.bases[index] ?? { cell, facing: facingCentre(map.board, cell) };
  });
  return settle(map, requested, map.headquarters);
}

// Imports stages from arcade tank games. Their tiles have four quarters each, which are merged into one terrain.
import { range } from 'es-toolkit';
import { at, maxBy, minBy } from '../../../basics/lists';
import { fail, ok, type Result } from '../../../basics/result';
import type { ReadMap } from '../../../engine/maps';
import { UNTITLED } from '../../../text/names';
import { combineRefusals, excerpt } from '../../../text/parse';
import type { Refusal } from '../../../text/phrase';
import { cellDistance, cellKey, makeCellName, sameCell, type Cell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { allCells, facingCentre, isDrivable, terrainAt, withSymbol, type Board } from '../rules/terrain';
import { travelCosts } from '../rules/travel';
import type { GameMap } from './game-map';

const CELLS = 13;
export const TOKEN_MAP_SIDE = 2 * CELLS;
/** When two terrains each fill half a tile, the one listed first is used. */
const PRECEDENCE = ['@', '#', '~', '%', '*'];
const WHOLE_TILES: Readonly<Record<string, string>> = { x: '.', e: '.', ee: '.', r: '~', f: '%', s: '*' };

/** Builds a map from tiles, each given as a string of four map symbols, one for each quarter. */
function fromTiles(tiles: readonly (readonly string[])[]): ReadMap<GameMap> {
  const settle = (quarters: string): string =>
    PRECEDENCE.find((symbol) => quarters.split(symbol).length > 2) ?? '.';
  const settled = tiles.map((row) => row.map(settle).join(''));
  const corners = [
    { x: 0, y: 0 },
    { x: CELLS - 1, y: CELLS - 1 },
  ];
  const board = corners.reduce<Board>((rows, cell) => withSymbol(rows, cell, '.'), settled);
  const mixed = tiles.flat().filter((quarters) => new Set(quarters).size > 1).length;
  const cleared = corners.filter((cell) => terrainAt(settled, cell) !== 'ground').length;
  return {
    map: {
      name: UNTITLED,
      board,
      bases: corners.map((cell) => ({ cell, facing: facingCentre(board, cell) })),
      npcs: [],
    },
    warnings: [phrase('stage-simplified', { mixed, cleared })],
  };
}

/** Builds a map from an arcade stage written as 26 rows of 26 symbols, with 2 × 2 symbols to a tile. */
export function fromHalfTiles(rows: readonly string[]): ReadMap<GameMap> {
  const tile = (x: number, y: number): string =>
    [0, 1]
      .map((half) => at(rows, 2 * y + half).slice(2 * x, 2 * x + 2))
      .join('')
      .replaceAll('-', '*');
  return fromTiles(range(CELLS).map((y) => range(CELLS).map((x) => tile(x, y))));
}

function quartersOf(token: string): string | undefined {
  const fill = (symbol: string, isFilled: (quarter: number) => boolean): string =>
    range(4)
      .map((quarter) => (isFilled(quarter) ? symbol : '.'))
      .join('');
  if (/^b[\da-f]{4}$/.test(token)) return fill('#', (quarter) => token[quarter + 1] !== '0');
  if (/^[bt][\da-f]$/.test(token))
    return fill(
      token.startsWith('b') ? '#' : '@',
      (quarter) => (parseInt(token.charAt(1), 16) & (1 << quarter)) !== 0,
    );
  return Object.hasOwn(WHOLE_TILES, token) ? WHOLE_TILES[token]?.repeat(4) : undefined;
}

/** Builds a map from the `map` field of an arcade stage in JSON: 13 strings of 13 tokens each. */
export function fromTokens(map: unknown): Result<ReadMap<GameMap>, Refusal> {
  if (!Array.isArray(map) || !map.every((row) => typeof row === 'string'))
    return fail(phrase('stage-not-rows', { side: CELLS }));
  const problems =
    map.length === CELLS ? [] : [phrase('stage-row-count', { count: map.length, side: CELLS })];
  const tiles = map.slice(0, CELLS).map((text, y) => {
    const tokens = text.split(/\s+/).filter(Boolean);
    if (tokens.length !== CELLS)
      problems.push(phrase('stage-token-count', { row: y + 1, count: tokens.length, side: CELLS }));
    return tokens.slice(0, CELLS).map((token, x) => {
      const quarters = quartersOf(token.toLowerCase());
      if (quarters === undefined)
        problems.push(phrase('stage-token', { row: y + 1, column: x + 1, token: excerpt(token) }));
      return quarters ?? '';
    });
  });
  return problems.length > 0 ? fail(combineRefusals(problems)) : ok(fromTiles(tiles));
}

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

import { at } from '../../../basics/lists';
import type { Cell, Direction } from './grid';

export type Terrain = 'ground' | 'ice' | 'forest' | 'water' | 'brick' | 'steel';

export const TERRAIN_BY_SYMBOL: Readonly<Record<string, Terrain>> = {
  '.': 'ground',
  '*': 'ice',
  '%': 'forest',
  '~': 'water',
  '#': 'brick',
  '@': 'steel',
};

/** One string of terrain symbols per row. */
export type Board = readonly string[];

export function terrainAt(board: Board, { x, y }: Cell): Terrain | null {
  const symbol = board[y]?.[x];
  return symbol === undefined ? null : (TERRAIN_BY_SYMBOL[symbol] ?? null);
}

export function isDrivable(terrain: Terrain | null): boolean {
  return terrain === 'ground' || terrain === 'ice' || terrain === 'forest';
}

export function withSymbol(board: Board, { x, y }: Cell, symbol: string): Board {
  const row = at(board, y);
  return board.with(y, row.slice(0, x) + symbol + row.slice(x + 1));
}

export function boardSize(board: Board): { readonly width: number; readonly height: number } {
  return { width: at(board, 0).length, height: board.length };
}

/** Every cell, row by row from the top left. */
export function allCells(board: Board): Cell[] {
  return board.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}

/** The direction from a cell towards the board's centre, along the axis with the greater distance. */
export function facingCentre(board: Board, { x, y }: Cell): Direction {
  const { width, height } = boardSize(board);
  const east = (width - 1) / 2 - x;
  const south = (height - 1) / 2 - y;
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

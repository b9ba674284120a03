import * as z from 'zod';

export const MIN_SIDE = 4;
export const MAX_SIDE = 32;

export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export const directionSchema = z.enum(DIRECTIONS);
export type Direction = z.infer<typeof directionSchema>;

const coordinate = z
  .int()
  .min(0)
  .max(MAX_SIDE - 1);
export const cellSchema = z.object({ x: coordinate, y: coordinate }).readonly();
/** A column and a row, from 0 at the top left. */
export type Cell = z.infer<typeof cellSchema>;

export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

export function step({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

/** The cells that a route visits, starting with `start`. */
export function cellsAlong(start: Cell, route: readonly Direction[]): Cell[] {
  let cell = start;
  return [start, ...route.map((direction) => (cell = step(cell, direction)))];
}

export function sameCell(a: Cell | null, b: Cell | null): boolean {
  return a !== null && b !== null && a.x === b.x && a.y === b.y;
}

export function cellDistance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function cellKey({ x, y }: Cell): number {
  return y * MAX_SIDE + x;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function columnName(x: number): string {
  return x < LETTERS.length
    ? LETTERS.charAt(x)
    : columnName(Math.floor(x / LETTERS.length) - 1) + columnName(x % LETTERS.length);
}

export function makeCellName({ x, y }: Cell): string {
  return `${columnName(x)}${y + 1}`;
}

export function parseCellName(name: string): Cell | null {
  const [, column, row] = /^([a-z]+)(\d+)$/.exec(name.toLowerCase()) ?? [];
  if (column === undefined || row === undefined) return null;
  const x =
    Array.from(column).reduce((total, letter) => total * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;
  return { x, y: Number(row) - 1 };
}

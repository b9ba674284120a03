import { at } from '../../core/lists';
import type { Phrase, Refusal } from '../../core/phrase';
import { refuse as coreRefuse } from '../../core/phrases';
import { ok, type Failure, type Result } from '../../core/result';
import { makeCellName, MAX_SIDE, MIN_SIDE, sameCell, type Cell, type Direction } from './grid';
import { parseMapLine, type MapLine } from './map-lines';
import { phrase } from './phrases';
import type { Base, Npc } from './state';
import { boardSize, isDrivable, terrainAt, withSymbol, type Board } from './terrain';

export interface GameMap {
  readonly name: string;
  readonly board: Board;
  readonly bases: readonly Base[];
  readonly npcs: readonly Npc[];
}

type Numbered = MapLine & { readonly line: number };
type Lines<Kind> = readonly Extract<Numbered, { kind: Kind }>[];

function refuseAt(line: number, cause: Phrase): Failure<Refusal> {
  return coreRefuse('at-line', { line, cause });
}

export function parseMap(text: string): Result<GameMap, Refusal> {
  const lines = readLines(text);
  if (!lines.ok) return lines;
  const rows = lines.value.filter((line) => line.kind === 'row');
  const board = readBoard(rows);
  if (!board.ok) return board;
  const bases = readBases(
    rows,
    lines.value.filter((line) => line.kind === 'base'),
    board.value,
  );
  if (!bases.ok) return bases;
  const npcs = readNpcs(
    lines.value.filter((line) => line.kind === 'npc'),
    board.value,
    bases.value,
  );
  if (!npcs.ok) return npcs;
  const name = lines.value.find((line) => line.kind === 'name')?.name ?? 'Untitled';
  return ok({ name, board: board.value, bases: bases.value, npcs: npcs.value });
}

/** The grid in map symbols, bases included. */
export function makeRows({ board, bases }: GameMap): Board {
  return bases.reduce((rows, base, index) => withSymbol(rows, base.cell, String(index + 1)), board);
}

function readLines(text: string): Result<Numbered[], Refusal> {
  const lines: Numbered[] = [];
  const given = new Set<string>();
  for (const [index, content] of text.split(/\r\n|\r|\n/).entries()) {
    if (content.trim() === '') continue;
    const parsed = parseMapLine(content.trim());
    if (!parsed.ok) return refuseAt(index + 1, parsed.error);
    const { value } = parsed;
    const subject = value.kind === 'base' ? `base ${value.base}` : value.kind;
    if (given.has(subject)) return refuseAt(index + 1, phrase('map-repeated-line', { subject }));
    if (value.kind !== 'row' && value.kind !== 'npc') given.add(subject);
    lines.push({ ...value, line: index + 1 });
  }
  return ok(lines);
}

function readBoard(rows: Lines<'row'>): Result<Board, Refusal> {
  const [first] = rows;
  if (!first) return refuseAt(1, phrase('map-no-grid'));
  const width = first.symbols.length;
  const ragged = rows.find((row) => row.symbols.length !== width);
  if (ragged) return refuseAt(ragged.line, phrase('map-ragged', { length: ragged.symbols.length, width }));
  if ([width, rows.length].some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    return refuseAt(
      (rows[MAX_SIDE] ?? first).line,
      phrase('map-size', { width, height: rows.length, min: MIN_SIDE, max: MAX_SIDE }),
    );
  }
  return ok(rows.map((row) => row.symbols.replace(/\d/g, '.')));
}

function readBases(rows: Lines<'row'>, facings: Lines<'base'>, board: Board): Result<Base[], Refusal> {
  const marks = rows
    .flatMap(({ symbols, line }, y) =>
      [...symbols.matchAll(/\d/g)].map((mark) => ({
        base: Number(mark[0]),
        cell: { x: mark.index, y },
        line,
      })),
    )
    .sort((a, b) => a.base - b.base);
  for (const [index, { base, line }] of marks.entries()) {
    if (base <= index) return refuseAt(line, phrase('map-repeated-base', { base }));
    if (base > index + 1) return refuseAt(line, phrase('map-skipped-base', { base, missing: index + 1 }));
  }
  if (marks.length < 2) return refuseAt(at(rows, 0).line, phrase('map-few-bases'));
  const stray = facings.find(({ base }) => base < 1 || base > marks.length);
  if (stray) return refuseAt(stray.line, phrase('map-absent-base', { base: stray.base }));
  return ok(
    marks.map(({ base, cell }) => ({
      cell,
      facing: facings.find((line) => line.base === base)?.facing ?? facingCentre(board, cell),
    })),
  );
}

function facingCentre(board: Board, { x, y }: Cell): Direction {
  const { width, height } = boardSize(board);
  const east = (width - 1) / 2 - x;
  const south = (height - 1) / 2 - y;
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

function readNpcs(lines: Lines<'npc'>, board: Board, bases: readonly Base[]): Result<Npc[], Refusal> {
  const npcs: Npc[] = [];
  for (const { npc, line } of lines) {
    const cell = makeCellName(npc.cell);
    const terrain = terrainAt(board, npc.cell);
    if (terrain === null) return refuseAt(line, phrase('map-npc-off-board', { cell }));
    if (!isDrivable(terrain)) return refuseAt(line, phrase('map-npc-on-obstacle', { cell, terrain }));
    if (bases.some((base) => sameCell(base.cell, npc.cell)))
      return refuseAt(line, phrase('map-npc-on-base', { cell }));
    if (npcs.some((other) => sameCell(other.cell, npc.cell)))
      return refuseAt(line, phrase('map-npc-on-npc', { cell }));
    npcs.push(npc);
  }
  return ok(npcs);
}

import { groupBy, uniq, uniqBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import { fail, ok, type Failure, type Result } from '../../../basics/result';
import type { ReadMap } from '../../../engine/maps';
import { MAX_NAME_LENGTH, UNTITLED } from '../../../text/names';
import { atLine, combineRefusals, excerpt } from '../../../text/parse';
import type { Phrase, Refusal } from '../../../text/phrase';
import { makeCellName, MAX_SIDE, MIN_SIDE, sameCell, type Cell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { MAX_NPCS, type Base, type Npc } from '../rules/state';
import { facingCentre, isDrivable, terrainAt, withSymbol, type Board } from '../rules/terrain';
import { fromHalfTiles, TOKEN_MAP_SIDE } from './arcade-stage';
import type { GameMap } from './game-map';
import { MAP_VERSION, parseMapLine, type MapLine } from './map-lines';
import { unfoldSheet, type Line } from './map-sheet';

export function parseMap(text: string): Result<GameMap, Refusal> {
  const read = readMapText(text);
  return read.ok ? ok(read.value.map) : read;
}

/** Parses a map file. Carries on after an error, so that all errors are reported together. */
export function readMapText(text: string): Result<ReadMap<GameMap>, Refusal> {
  const sheet = unfoldSheet(
    text.split(/\r\n|\r|\n/).map((content, index) => ({ line: index + 1, text: content })),
  );
  const problems = [...sheet.problems];
  const report: Report = (line, cause) => void problems.push(atLine(line, cause));
  const lines = readLines(sheet.lines, report);
  const rows = lines.filter((line) => line.kind === 'row');
  const title = lines.find((line) => line.kind === 'title');
  const given = lines.find((line) => line.kind === 'name');
  const name = (given ?? title)?.name ?? UNTITLED;
  const warnings = [
    ...sheet.warnings,
    ...(!given && title?.isCut ? [phrase('map-long-title', { max: MAX_NAME_LENGTH })] : []),
  ];
  const refusal = (): Failure<Refusal> =>
    fail(
      foreignGridRefusal(sheet.lines) ??
        combineRefusals([
          ...problems.sort((a, b) => Number(a.params.line) - Number(b.params.line)),
          ...sheet.warnings.filter(({ code }) => code === 'map-spacer-row'),
        ]),
    );

  const isStage =
    rows.length > TOKEN_MAP_SIDE / 2 &&
    rows.every(({ symbols }) => !/\d/.test(symbols)) &&
    rows.some(({ symbols }) => symbols.length === TOKEN_MAP_SIDE);
  checkGrid(rows, isStage, report);
  const isOversized = rows.length > MAX_SIDE || rows.some(({ symbols }) => symbols.length > 2 * MAX_SIDE);
  if (rows.length === 0 || isOversized || (isStage && problems.length > 0)) return refusal();
  const stage = isStage ? fromHalfTiles(rows.map(({ symbols }) => symbols)) : null;
  const board = stage?.map.board ?? rows.map((row) => row.symbols.replace(/\d/g, '.'));
  const bases = faceBases(
    stage?.map.bases ?? readBases(rows, board, report),
    lines.filter((line) => line.kind === 'base'),
    report,
  );
  const npcs = readNpcs(
    lines.filter((line) => line.kind === 'npc'),
    board,
    bases,
    report,
  );
  const map = { name, board, bases, npcs };
  const headquarters = readHeadquarters(
    lines.filter((line) => line.kind === 'headquarters'),
    map,
    report,
  );
  return problems.length > 0
    ? refusal()
    : ok({
        map: headquarters.length > 0 ? { ...map, headquarters } : map,
        warnings: [...warnings, ...(stage?.warnings ?? [])],
      });
}

/** The grid as rows of map symbols, with the bases' numbers written in. */
export function makeRows({ board, bases }: GameMap): Board {
  return bases.reduce((rows, base, index) => withSymbol(rows, base.cell, String(index + 1)), board);
}

export function makeMapText(map: GameMap): string {
  const { headquarters = [] } = map;
  return [
    `version: ${MAP_VERSION}`,
    `name: ${map.name.trim() || UNTITLED}`,
    ...makeRows(map).map((row) => row.split('').join(' ')),
    ...map.bases.map(({ facing }, index) => `base ${index + 1} facing ${facing}`),
    ...headquarters.map((cell, index) => `headquarters ${index + 1} at ${makeCellName(cell)}`),
    ...map.npcs.map(({ cell, level, facing }) => `npc ${makeCellName(cell)} level ${level} facing ${facing}`),
    '',
  ].join('\n');
}

function readLines(texts: readonly Line[], report: Report): Numbered[] {
  const lines: Numbered[] = [];
  const given = new Set<string>();
  for (const { line, text } of texts) {
    const parsed = parseMapLine(text.trim(), !given.has('row'));
    if (!parsed.ok) {
      report(line, parsed.error);
      continue;
    }
    const { value } = parsed;
    const subject = 'base' in value ? `${value.kind} ${value.base}` : value.kind;
    if (given.has(subject) && !['row', 'npc', 'title'].includes(subject))
      report(line, phrase('map-repeated-line', { subject }));
    given.add(subject);
    lines.push({ ...value, line });
  }
  return lines;
}

/** Detects a grid from another game, written in digits or letters. Its rows would otherwise be read as titles. */
function foreignGridRefusal(lines: readonly Line[]): Refusal | null {
  const packed = lines.filter(({ text }) => /^[a-z\d]+$/i.test(text.trim()));
  const grid = Object.values(groupBy(packed, ({ text }) => text.trim().length)).find(
    (rows) => rows.length >= MIN_SIDE && 2 * rows.length > lines.length,
  );
  const strays = uniq(grid?.flatMap(({ text }) => text.match(/[^1-4\s]/g) ?? []) ?? []);
  return strays.length > 0 ? phrase('map-foreign-grid', { symbols: excerpt(strays.sort().join(' ')) }) : null;
}

function visible(symbol: string): string {
  return /\p{C}/u.test(symbol)
    ? `U+${(symbol.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
    : symbol;
}

function checkGrid(rows: Lines<'row'>, isStage: boolean, report: Report): void {
  const [first] = rows;
  if (!first) return report(1, phrase('map-no-grid'));
  const width = isStage ? TOKEN_MAP_SIDE : first.symbols.length;
  for (const { line, symbols } of rows) {
    const strays = new Set(symbols.match(isStage ? /[^-.*%~#@]/gu : /[^.*%~#@1-4]/gu));
    for (const symbol of strays)
      report(line, phrase(isStage ? 'stage-symbol' : 'map-symbol', { symbol: visible(symbol) }));
    if (symbols.length !== width)
      report(line, phrase(isStage ? 'stage-ragged' : 'map-ragged', { length: symbols.length, width }));
  }
  if (isStage && rows.length !== TOKEN_MAP_SIDE)
    report(first.line, phrase('stage-height', { count: rows.length, side: TOKEN_MAP_SIDE }));
  else if ([width, rows.length].some((side) => side < MIN_SIDE || side > MAX_SIDE))
    report(
      (rows[MAX_SIDE] ?? first).line,
      phrase('map-size', { width, height: rows.length, min: MIN_SIDE, max: MAX_SIDE }),
    );
}

type Numbered = MapLine & { readonly line: number };
type Lines<Kind> = readonly Extract<Numbered, { kind: Kind }>[];
type Report = (line: number, cause: Phrase) => void;

function readBases(rows: Lines<'row'>, board: Board, report: Report): Base[] {
  const marks = rows
    .flatMap(({ symbols, line }, y) =>
      [...symbols.matchAll(/[1-4]/g)].map((mark) => ({
        base: Number(mark[0]),
        cell: { x: mark.index, y },
        line,
      })),
    )
    .sort((a, b) => a.base - b.base);
  for (const [index, { base, line }] of marks.entries()) {
    const before = marks[index - 1]?.base ?? 0;
    if (base === before) report(line, phrase('map-repeated-base', { base }));
    else if (base > before + 1) report(line, phrase('map-skipped-base', { base, missing: before + 1 }));
  }
  if (marks.length < 2) report(at(rows, 0).line, phrase('map-few-bases'));
  return marks.map(({ cell }) => ({ cell, facing: facingCentre(board, cell) }));
}

function faceBases(bases: readonly Base[], facings: Lines<'base'>, report: Report): Base[] {
  for (const { line, base } of facings)
    if (!bases[base - 1]) report(line, phrase('map-absent-base', { base }));
  return bases.map(({ cell, facing }, index) => ({
    cell,
    facing: facings.find(({ base }) => base === index + 1)?.facing ?? facing,
  }));
}

function readNpcs(lines: Lines<'npc'>, board: Board, bases: readonly Base[], report: Report): Npc[] {
  const npcs: Npc[] = [];
  for (const { npc, line } of lines.slice(0, MAX_NPCS)) {
    const cell = makeCellName(npc.cell);
    const terrain = terrainAt(board, npc.cell);
    if (board[npc.cell.y]?.[npc.cell.x] === undefined) report(line, phrase('map-npc-off-board', { cell }));
    else if (terrain && !isDrivable(terrain)) report(line, phrase('map-npc-on-obstacle', { cell, terrain }));
    else if (bases.some((base) => sameCell(base.cell, npc.cell)))
      report(line, phrase('map-npc-on-base', { cell }));
    else if (npcs.some((other) => sameCell(other.cell, npc.cell)))
      report(line, phrase('map-npc-on-npc', { cell }));
    npcs.push(npc);
  }
  if (lines.length > MAX_NPCS) report(at(lines, MAX_NPCS).line, phrase('map-many-npcs', { max: MAX_NPCS }));
  return npcs;
}

function readHeadquarters(
  lines: Lines<'headquarters'>,
  { board, bases, npcs }: GameMap,
  report: Report,
): Cell[] {
  const taken = [...bases, ...npcs].map(({ cell }) => cell);
  // Ignore a second headquarters for the same base. It has already been reported as a repeated line.
  return uniqBy(lines, ({ base }) => base)
    .toSorted((a, b) => a.base - b.base)
    .map(({ line, base, cell }) => {
      const isSkipping = base > 1 && !lines.some((other) => other.base === base - 1);
      if (!bases[base - 1]) report(line, phrase('map-absent-base', { base }));
      else if (isSkipping) report(line, phrase('map-skipped-headquarters', { base, missing: base - 1 }));
      if (!isDrivable(terrainAt(board, cell)) || taken.some((other) => sameCell(other, cell)))
        report(line, phrase('map-headquarters-misplaced', { cell: makeCellName(cell) }));
      taken.push(cell);
      return cell;
    });
}

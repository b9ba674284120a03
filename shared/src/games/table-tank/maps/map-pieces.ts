// Reads and validates the bases, NPCs and headquarters of a map file.
import { uniqBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Phrase } from '../../../text/phrase';
import { makeCellName, sameCell, type Cell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { MAX_NPCS, type Base, type Npc } from '../rules/state';
import { facingCentre, isDrivable, terrainAt, type Board } from '../rules/terrain';
import type { GameMap } from './game-map';
import type { MapLine } from './map-lines';

export type Numbered = MapLine & { readonly line: number };
export type Lines<Kind> = readonly Extract<Numbered, { kind: Kind }>[];
export type Report = (line: number, cause: Phrase) => void;

export function readBases(rows: Lines<'row'>, board: Board, report: Report): Base[] {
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

export function faceBases(bases: readonly Base[], facings: Lines<'base'>, report: Report): Base[] {
  for (const { line, base } of facings)
    if (!bases[base - 1]) report(line, phrase('map-absent-base', { base }));
  return bases.map(({ cell, facing }, index) => ({
    cell,
    facing: facings.find(({ base }) => base === index + 1)?.facing ?? facing,
  }));
}

export function readNpcs(lines: Lines<'npc'>, board: Board, bases: readonly Base[], report: Report): Npc[] {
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

export function readHeadquarters(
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

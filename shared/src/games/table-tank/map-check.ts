import type { FileContent, FileReport } from '../../core/game';
import type { Phrase, Refusal } from '../../core/phrase';
import { ok, type Result } from '../../core/result';
import { laneOf } from './fire';
import { cellKey, makeCellName, sameCell } from './grid';
import { makeRows, parseMap, type GameMap } from './map-text';
import { phrase } from './phrases';
import { boardSize } from './terrain';
import { travelCosts } from './travel';

export function mapWarnings({ board, bases, npcs }: GameMap): Phrase[] {
  return bases.flatMap(({ cell }, index) => {
    const base = index + 1;
    const guards = npcs.filter((npc) =>
      laneOf({ board, npcs, players: [] }, { seat: null, ...npc }).some((covered) => sameCell(covered, cell)),
    );
    const reachable = travelCosts(board, [cell], 1);
    const cutOff = bases.findIndex((other) => !reachable.has(cellKey(other.cell)));
    return [
      ...guards.map((npc) => phrase('map-base-in-lane', { base, cell: makeCellName(npc.cell) })),
      ...(cutOff < 0 ? [] : [phrase('map-base-cut-off', { base, other: cutOff + 1 })]),
    ];
  });
}

export function checkFile(file: FileContent): Result<FileReport, Refusal> | null {
  if (!('text' in file)) return null;
  const parsed = parseMap(file.text);
  if (!parsed.ok) return parsed;
  const map = parsed.value;
  return ok({
    summary: phrase('map-summary', {
      name: map.name,
      ...boardSize(map.board),
      bases: map.bases.length,
      npcs: map.npcs.length,
    }),
    warnings: mapWarnings(map),
    facts: { kind: 'map', game: 'table-tank', rows: makeRows(map) },
  });
}

import type { FileContent } from '../../core/game';
import { fieldOf } from '../../core/json';
import type { MapFormat, ReadMap } from '../../core/maps';
import type { Refusal } from '../../core/phrase';
import { ok, type Result } from '../../core/result';
import { generateMap } from './generate';
import { mapWarnings } from './map-check';
import { makeMapText, makeRows, readMapText, type GameMap } from './map-text';
import { phrase } from './phrases';
import { fromTokens } from './stages';
import { boardSize } from './terrain';

function read(file: FileContent): Result<ReadMap<GameMap>, Refusal> | null {
  const stage = 'json' in file ? fieldOf(file.json, 'map') : undefined;
  const result = 'text' in file ? readMapText(file.text) : stage === undefined ? null : fromTokens(stage);
  if (!result?.ok) return result;
  const { map, warnings } = result.value;
  return ok({ map, warnings: [...warnings, ...mapWarnings(map)] });
}

export const maps: MapFormat<GameMap> = {
  extension: 'txt',
  read,
  write: makeMapText,
  request: makeMapText,
  generate: generateMap,
  report: (map) => ({
    summary: phrase('map-summary', {
      name: map.name,
      ...boardSize(map.board),
      bases: map.bases.length,
      npcs: map.npcs.length,
    }),
    facts: { kind: 'map', game: 'table-tank', rows: makeRows(map) },
  }),
};

import type { FileContent } from '../../../engine/game';
import { fieldOf } from '../../../files/json';
import type { MapFormat, ReadMap } from '../../../engine/maps';
import type { Refusal } from '../../../text/phrase';
import { ok, type Result } from '../../../basics/result';
import { generateMap } from './generate';
import { mapWarnings } from './map-check';
import { makeMapText, makeRows, readMapText, type GameMap } from './map-text';
import { phrase } from '../rules/phrases';
import { fromTokens } from './token-map';
import { boardSize } from '../rules/terrain';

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

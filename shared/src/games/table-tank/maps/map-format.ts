import { ok, type Result } from '../../../basics/result';
import type { FileContent, MapFormat, ReadMap } from '../../../engine/maps';
import { fieldOf } from '../../../files/fields';
import type { Phrase, Refusal } from '../../../text/phrase';
import { phrase } from '../rules/phrases';
import { boardSize } from '../rules/terrain';
import { fromTokens, withReachableBases } from './arcade-stage';
import type { GameMap } from './game-map';
import { generateMap } from './generate';
import { doBotsMeet, mapWarnings } from './map-check';
import { makeMapText, makeRows, readMapText } from './map-text';

/** Detects text that is not meant as a map: no line is mostly map symbols, and none starts with a map keyword. */
function isOtherText(text: string): boolean {
  const isRow = (line: string): boolean =>
    2 * line.replace(/[^.*%~#@1-4]/g, '').length > line.replace(/[\s,;"|]/g, '').length;
  return (
    !/^[^\w\n\r\u2028\u2029]*(?:version|name|base|npc)\b/im.test(text) &&
    !text
      .normalize('NFKC')
      .split(/[\r\n]/)
      .some(isRow)
  );
}

function read(file: FileContent): Result<ReadMap<GameMap>, Refusal> | null {
  const tokens = 'json' in file ? fieldOf(file.json, 'map') : undefined;
  const result = 'text' in file ? readMapText(file.text) : tokens === undefined ? null : fromTokens(tokens);
  if (!result) return null;
  if (!result.ok) {
    const isOther = 'text' in file && result.error.code !== 'map-foreign-grid' && isOtherText(file.text);
    return isOther ? null : result;
  }
  // Move unreachable bases only when importing a file. A match's map must parse unchanged, or its replay would not verify.
  const { map, warnings } = withReachableBases(result.value);
  return ok({ map, warnings: [...warnings, ...mapWarnings(map)] });
}

function checkPlayable(map: GameMap): Phrase[] {
  const cutOff = mapWarnings(map).filter(({ code }) => code === 'map-base-cut-off');
  return cutOff.length > 0 || doBotsMeet(map) ? cutOff : [phrase('map-never-meet')];
}

export const maps: MapFormat<GameMap> = {
  extension: 'txt',
  read,
  checkPlayable,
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

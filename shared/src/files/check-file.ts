import { ok, type Result } from '../basics/result';
import { findGame, type GameCore, type Games } from '../engine/game-module';
import { withPlayabilityWarnings, type FileReport } from '../engine/maps';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { readFileContent, type TextFile } from './content';
import { isReplayJson, MAX_REPLAY_BYTES, openReplay, parseReplayJson } from './replay-file';

export interface CheckedFile {
  /** The game that recognised the file. Its catalogue has the text for the report. */
  readonly module?: GameCore;
  readonly report: Result<FileReport, Refusal>;
}

function checkReplay(json: unknown, games: Games<GameCore>): CheckedFile {
  const file = parseReplayJson(json);
  if (!file.ok) return { report: file };
  const { game } = file.value.header;
  const found = findGame(games, game);
  if (!found.ok) return { report: found };
  const module = found.value;
  const replay = openReplay(module, file.value);
  if (!replay.ok) return { module, report: replay };
  const entries = replay.value.entries.length;
  return {
    module,
    report: ok({
      summary: phrase('replay-summary', { game, entries }),
      warnings: [],
      facts: { kind: 'replay', game, entries },
    }),
  };
}

/** Detects from its content whether a file is a map, a loadout (such as an army) or a replay, and validates it. */
export function checkFile(file: TextFile, games: Games<GameCore>): CheckedFile {
  const small = readFileContent(file);
  // Only replays may exceed the normal size limit, so retry with the larger limit if the file looks like one.
  const isLarge = !small.ok && small.error.code === 'file-too-large';
  const content = isLarge && looksLikeReplay(file) ? readFileContent(file, MAX_REPLAY_BYTES) : small;
  if (!content.ok) return { report: content };
  if ('json' in content.value && isReplayJson(content.value.json))
    return checkReplay(content.value.json, games);
  if (isLarge) return { report: small };
  const modules = Object.values(games);
  for (const module of modules) {
    const read = module.maps.read(content.value);
    if (!read) continue;
    if (!read.ok) return { module, report: read };
    const { map, warnings } = withPlayabilityWarnings(module.maps, read.value);
    return { module, report: ok({ ...module.maps.report(map), warnings }) };
  }
  for (const module of modules) {
    const report = module.checkLoadoutFile?.(content.value);
    if (report) return { module, report };
  }
  return { report: refuse('file-unknown') };
}

function looksLikeReplay({ text }: TextFile): boolean {
  return /^\s*\{/.test(text ?? '') && /"(?:header|entries)"/i.test(text?.slice(0, 4096) ?? '');
}

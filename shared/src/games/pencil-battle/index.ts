import type { FileContent, FileReport, GameModule } from '../../core/game';
import { isRecord } from '../../core/parse';
import type { Refusal } from '../../core/phrase';
import { ok, type Result } from '../../core/result';
import { bots } from './bots';
import { coach } from './coach';
import { describe } from './describe';
import { catalogue, phrase } from './phrases';
import { rules } from './rules';
import type { Event, Intent, Options, Pencil, State } from './state';
import { tally } from './tally';

function checkFile(file: FileContent): Result<FileReport, Refusal> | null {
  if (!('json' in file) || !isRecord(file.json) || file.json.game !== rules.id) return null;
  const options = rules.configure({ map: file.json }, 2);
  if (!options.ok) return options;
  const { name, mountains, lakes } = options.value.map;
  const counts = { mountains: mountains.length, lakes: lakes.length };
  return ok({
    summary: phrase('page-summary', { name, ...counts }),
    warnings: [],
    facts: { kind: 'map', game: rules.id, ...counts },
  });
}

export const pencilBattle: GameModule<Options, Pencil, State, Intent, Event> = {
  rules,
  bots,
  coach,
  catalogue,
  describe,
  tally,
  checkFile,
};

export * from './flick';
export * from './moving';
export * from './page';
export * from './pages';
export * from './pencil';
export * from './placing';
export * from './shooting';
export * from './sides';
export * from './state';

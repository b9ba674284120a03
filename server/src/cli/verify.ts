import {
  findGame,
  MAX_REPLAY_BYTES,
  openReplay,
  parseReplayFile,
  verifyReplay,
  type Catalogue,
  type Phrase,
  type Refusal,
  type Result,
  type TextFile,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { OperatorError } from '../platform/operator-error';
import { readUpTo } from './read-file';
import { inEnglish } from './refusals';

interface Finding {
  readonly verdict: Result<Phrase, Refusal>;
  readonly entries: number;
  readonly catalogue?: Catalogue;
}

function examine(source: TextFile): Finding {
  const file = parseReplayFile(source);
  if (!file.ok) return { verdict: file, entries: 0 };
  const entries = file.value.entries.length;
  const module = findGame(games, file.value.header.game);
  if (!module.ok) return { verdict: module, entries };
  const replay = openReplay(module.value, file.value);
  return {
    verdict: replay.ok ? verifyReplay(module.value.rules, replay.value) : replay,
    entries,
    catalogue: module.value.catalogue,
  };
}

export async function verify(path: string, { json }: { json?: boolean }): Promise<void> {
  const { verdict, entries, catalogue } = examine(await readUpTo(path, MAX_REPLAY_BYTES));
  if (verdict.ok) {
    console.log(json ? JSON.stringify({ ok: true, entries }) : inEnglish(verdict.value));
    return;
  }
  const { code, params } = verdict.error;
  const message = inEnglish(verdict.error, catalogue);
  if (json)
    console.log(JSON.stringify({ ok: false, entries, seq: params.seq ?? null, error: { code, message } }));
  throw new OperatorError(message);
}

// The commands that read a user's file: check and verify.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import type { Result } from '@tabletop-tanks/shared/basics/result';
import { findGame } from '@tabletop-tanks/shared/engine/game-module';
import { checkFile } from '@tabletop-tanks/shared/files/check-file';
import type { TextFile } from '@tabletop-tanks/shared/files/content';
import { MAX_REPLAY_BYTES, openReplay, parseReplayFile } from '@tabletop-tanks/shared/files/replay-file';
import { games } from '@tabletop-tanks/shared/games';
import type { Catalogue, Phrase, Refusal } from '@tabletop-tanks/shared/text/phrase';
import { causeOf, OperatorError } from '../platform/operator-error';
import { inEnglish, orExit } from './refusals';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** Reads at most one byte past the limit, which is enough to detect a file that is too large. */
async function readUpTo(path: string, limit: number): Promise<TextFile> {
  // Imported lazily, so that the other commands start without the large encoding detector.
  const { decodeFile } = await import('@tabletop-tanks/shared/files/decode');
  try {
    return decodeFile(await buffer(createReadStream(path, { end: limit })), limit);
  } catch (error) {
    throw new OperatorError(
      `Cannot read ${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error)}.`,
    );
  }
}

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const { module, report } = checkFile(await readUpTo(path, MAX_REPLAY_BYTES), games);
  const { facts, summary, warnings: phrases } = orExit(report, module?.catalogue);
  const warnings = phrases.map((warning) => inEnglish(warning, module?.catalogue));
  if (json) console.log(JSON.stringify({ ...facts, warnings }));
  else
    console.log(
      [inEnglish(summary, module?.catalogue), ...warnings.map((warning) => `Warning: ${warning}`)].join('\n'),
    );
}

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

import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { TextFile } from '@tabletop-tanks/shared';
import { causeOf, OperatorError } from '../platform/operator-error';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** Reads at most one byte past the limit, which is enough to detect a file that is too large. */
export async function readUpTo(path: string, limit: number): Promise<TextFile> {
  // Imported lazily, so that the other commands start without the large encoding detector.
  const { decodeFile } = await import('@tabletop-tanks/shared/decode');
  try {
    return decodeFile(await buffer(createReadStream(path, { end: limit })), limit);
  } catch (error) {
    throw new OperatorError(
      `Cannot read ${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error)}.`,
    );
  }
}

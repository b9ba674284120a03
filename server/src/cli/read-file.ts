import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { TextFile } from '@tabletop-tanks/shared';
import { causeOf, OperatorError } from '../platform/operator-error';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** Reads one byte past the limit at most, which is enough to refuse a larger file. */
export async function readUpTo(path: string, limit: number): Promise<TextFile> {
  // Loaded late, so that the other commands start without it.
  const { decodeFile } = await import('@tabletop-tanks/shared/decode');
  try {
    return decodeFile(await buffer(createReadStream(path, { end: limit })), limit);
  } catch (error) {
    throw new OperatorError(
      `Cannot read ${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error)}.`,
    );
  }
}

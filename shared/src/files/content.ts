import type { FileContent } from '../engine/game';
import { parseJson } from './json';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { ok, type Result } from '../basics/result';

// Present in Node and in browsers, but absent from the ECMAScript types that this package compiles with.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export const MAX_FILE_BYTES = 64 * 1024;

/** Reads a user's file as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function readFileContent(bytes: Uint8Array, limit = MAX_FILE_BYTES): Result<FileContent, Refusal> {
  if (bytes.length > limit) return refuse('file-too-large', { limit: limit / 1024 });
  const text = decode(bytes);
  if (text.includes('\0')) return refuse('file-not-text');
  if (text.trim() === '') return refuse('file-empty');
  // On any line, so that JSON under a comment or a code fence is reported as JSON.
  if (!/^[ \t]*(\{|\[\s*([[{"\]]|$))/m.test(text)) return ok({ text });
  const json = parseJson(text.trimEnd());
  return json.ok ? ok({ json: json.value }) : json;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // With no byte order mark, UTF-16 shows by its spaces and signs, whose high bytes are zero.
  const zeros = (parity: number): number =>
    bytes.subarray(0, 1024).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if ((first === 0xff && second === 0xfe) || zeros(1) > 4 * zeros(0) + 2)
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || zeros(0) > 4 * zeros(1) + 2)
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

import { utf8ToBytes } from '@noble/hashes/utils.js';
import { ok, type Result } from '../basics/result';
import type { FileContent } from '../engine/maps';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { parseJson } from './json';

export const MAX_FILE_BYTES = 64 * 1024;

export interface TextFile {
  /** In bytes. */
  readonly size: number;
  /** Null if the bytes are no text. */
  readonly text: string | null;
}

/** For text that was pasted, linked or kept, and so needs no decoding. */
export function asTextFile(text: string): TextFile {
  return { size: utf8ToBytes(text).length, text: text.replace(/^\uFEFF/, '') };
}

/** Tells JSON from plain text, and parses it. */
export function readFileContent(
  { size, text }: TextFile,
  limit = MAX_FILE_BYTES,
): Result<FileContent, Refusal> {
  if (size > limit) return refuse('file-too-large', { limit: limit / 1024 });
  if (text === null || text.includes('\0')) return refuse('file-not-text');
  if (text.trim() === '') return refuse('file-empty');
  // On any line, so that JSON under a comment or a code fence is reported as JSON.
  if (!/^[ \t]*(\{|\[\s*([[{"\]]|$))/m.test(text)) return ok({ text });
  const json = parseJson(text.trimEnd());
  return json.ok ? ok({ json: json.value }) : json;
}

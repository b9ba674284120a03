import { utf8ToBytes } from '@noble/hashes/utils.js';
import { ok, type Result } from '../basics/result';
import type { FileContent } from '../engine/maps';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { parseJson } from './json';
import { unpackLink } from './link';

/** In characters. White space in JSON does not count. */
const MAX_CONTENT_LENGTH = 64 * 1024;
/** Large enough for `MAX_CONTENT_LENGTH` characters with any indentation, in any encoding. */
export const MAX_FILE_BYTES = 2048 * 1024;

export interface TextFile {
  /** The file's size in bytes. */
  readonly size: number;
  /** Null if the file is binary. */
  readonly text: string | null;
}

/** Wraps text that needs no decoding, because it was pasted or came from a link or from storage. */
export function asTextFile(text: string): TextFile {
  return { size: utf8ToBytes(text).length, text: text.replace(/^\uFEFF/, '') };
}

/** Parses a file as JSON or plain text. If the text is a share link, parses the file inside the link. */
export function readFileContent(file: TextFile, limit = MAX_CONTENT_LENGTH): Result<FileContent, Refusal> {
  const mostBytes = Math.max(limit, MAX_FILE_BYTES);
  if (file.size > mostBytes) return refuse('file-too-large', { limit: mostBytes / 1024 });
  const linked = unpackLink(file.text?.trim() ?? '');
  if (!linked) return parseText(file.text, limit);
  if (!linked.ok) return linked;
  const content = parseText(asTextFile(linked.value.text).text, limit);
  const mayBeCut = !content.ok && !linked.value.isKnownWhole && content.error.code !== 'file-too-large';
  return mayBeCut ? refuse('bad-link') : content;
}

function parseText(text: string | null, limit: number): Result<FileContent, Refusal> {
  if (text === null || text.includes('\0')) return refuse('file-not-text');
  // Check every line, so that JSON below a comment or a code fence still gets JSON error messages.
  const isJson = /^[ \t]*(?:\{|\[\s*(?:[[{"\]]|$))/m.test(text);
  if (text.length > limit && (!isJson || text.replace(/\s+/g, '').length > limit))
    return refuse('file-too-large', { limit: limit / 1024 });
  if (text.trim() === '') return refuse('file-empty');
  if (!isJson) return ok({ text });
  const json = parseJson(text.trimEnd());
  return json.ok ? ok({ json: json.value }) : json;
}

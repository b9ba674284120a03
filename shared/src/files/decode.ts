// An entry point of its own, because the detector is 1.2 MB, and a page needs it only once a file is opened.
// Its version is pinned: later ones take a grid of dots in UTF-16 for binary.
import { chardet } from 'jschardet';
import type { TextFile } from './content';

// Present in Node and in browsers, but absent from the ECMAScript types that this package compiles with.
declare const TextDecoder: new (encoding: string) => {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

/** What editors and spreadsheets save in. Among all encodings, a short file's accents would be misread. */
const ENCODINGS = ['utf-8', 'windows-1252', 'gb18030', 'utf-16le', 'utf-16be'];

const HEAD_BYTES = 4096;

/** A file past the `limit` will be refused, so only its head is decoded, to tell what it is. */
export function decodeFile(whole: Uint8Array, limit = Infinity): TextFile {
  const bytes = whole.length > limit ? whole.subarray(0, HEAD_BYTES) : whole;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The detector spells `utf-16le` with one more hyphen than the standard does.
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes or dashes.
  return {
    size: whole.length,
    text: encoding && new TextDecoder(encoding.replace('16-', '16')).decode(bytes, { stream: true }),
  };
}

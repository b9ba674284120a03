// A separate entry point, because the encoding detector is 1.2 MB and pages need it only when a file is opened.
// The detector's version is pinned: later versions mistake a UTF-16 grid of dots for binary data.
import { chardet } from 'jschardet';
import type { TextFile } from './content';

// Present in Node and in browsers, but absent from the ECMAScript types that this package compiles with.
declare const TextDecoder: new (encoding: string) => {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

/** The encodings that editors and spreadsheets save in. With more candidates, accents in short files are misdetected. */
const ENCODINGS = ['utf-8', 'windows-1252', 'gb18030', 'utf-16le', 'utf-16be'];

const HEAD_BYTES = 4096;

/** Detects the encoding and decodes. A file over `limit` will be refused, so only its start is decoded, to detect its type. */
export function decodeFile(whole: Uint8Array, limit = Infinity): TextFile {
  const bytes = whole.length > limit ? whole.subarray(0, HEAD_BYTES) : whole;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The detector returns `utf-16-le`, but TextDecoder expects `utf-16le`.
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, which has no curly quotes or dashes.
  return {
    size: whole.length,
    text: encoding && new TextDecoder(encoding.replace('16-', '16')).decode(bytes, { stream: true }),
  };
}

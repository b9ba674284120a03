// Share links. The map or army is in the URL's fragment, so the server never receives it.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { ok, type Result } from '../basics/result';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';

export type LinkKind = 'map' | 'army';

/** Tolerates the brackets that chat programs put around a link, and trailing punctuation. */
const LINK = /^\W?(?:https?:\/\/[^\s#]*)?#(?:map|army)=(?:(\d+)\.)?([\w-]*)/;

export interface Linked {
  readonly text: string;
  /** False for a link with no length prefix. Such a link may have been truncated without our knowing. */
  readonly isKnownWhole: boolean;
}

/** The data is prefixed with its length, so that a truncated link can be detected. */
export function makeFragment(kind: LinkKind, text: string): string {
  const data = base64urlnopad.encode(utf8ToBytes(text));
  return `#${kind}=${data.length}.${data}`;
}

/** Extracts the file from a share link or a bare fragment. Returns null if the text is neither. */
export function unpackLink(link: string): Result<Linked, Refusal> | null {
  const [found, length, data = ''] = LINK.exec(link) ?? [];
  if (found === undefined) return null;
  const isCut = length ? data.length !== Number(length) : /^\d*$/.test(data);
  if (isCut || /\w/.test(link.slice(found.length))) return refuse('bad-link');
  try {
    return ok({ text: utf8.encode(base64urlnopad.decode(data)), isKnownWhole: length !== undefined });
  } catch {
    return refuse('bad-link');
  }
}

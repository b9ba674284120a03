// A map or an army travels in a link's fragment, so the server never sees it.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { ok, type Result } from '../basics/result';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';

export type LinkKind = 'map' | 'army';

/** Chat programs put brackets round a link, and sentences put a full stop after it. */
const LINK = /^\W?(?:https?:\/\/[^\s#]*)?#(?:map|army)=(?:(\d+)\.)?([\w-]*)/;

export interface Linked {
  readonly text: string;
  /** A link may come without its length, and then only its content can show that it was cut short. */
  readonly isKnownWhole: boolean;
}

/** The length comes first, so that a link that was cut short can be told from a shorter file. */
export function makeFragment(kind: LinkKind, text: string): string {
  const data = base64urlnopad.encode(utf8ToBytes(text));
  return `#${kind}=${data.length}.${data}`;
}

/** The file in a link, or in its fragment alone. Null if the text is neither. */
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

import { PAIRING } from '@tabletop-tanks/shared/player/limits';
import { CLUB_CODE_LENGTH, parseCode } from '@tabletop-tanks/shared/protocol/http';

/** Captures the match's code, the query that names a move, and the fragment that holds a seat's token. */
const LINK = /\/(?:m|tv|embed)\/([a-z\d-]+)\/?(\?[\w=&]*)?(#seat=[\w-]+(?:\.[\w-]+)?)?/i;

/** The address of the match that a typed code or a pasted link leads to. */
export function matchPathIn(text: string): string | null {
  const [, linked, query = '', fragment = ''] = LINK.exec(text) ?? [];
  const code = parseCode(linked ?? text);
  return code && `/m/${code}${query}${fragment}`;
}

/** The secret in a typed pairing code, or in a pairing or recovery link. */
export function pairingCodeIn(text: string): string | null {
  return /#pair=([\w-]+)/.exec(text)?.[1] ?? parseCode(text, PAIRING.codeLength);
}

/** The address of the club that a typed code or a pasted link leads to. */
export function clubPathIn(text: string): string | null {
  const code = parseCode(/\/c\/([a-z\d-]+)/i.exec(text)?.[1] ?? text, CLUB_CODE_LENGTH);
  return code && `/c/${code}`;
}

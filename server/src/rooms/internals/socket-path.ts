// Colyseus parses a socket's address outside any `try`, and looks its parts up in plain objects, where `constructor`
// and `__proto__` are found. So only the shape that its own client sends may reach it.
import { CODE_ALPHABET } from '@tabletop-tanks/shared';

/** A process or session id, as Colyseus draws them. */
const ID = '[\\w-]{9}';
const SOCKET_PATH = new RegExp(`^(/[\\w-]+)*/${ID}/[${CODE_ALPHABET}]+\\?sessionId=(?!__proto__)${ID}$`);

/** Whether the address is `/PROCESS/CODE?sessionId=SESSION`, under any base path. */
export function isSocketPath(url: string): boolean {
  return SOCKET_PATH.test(url);
}

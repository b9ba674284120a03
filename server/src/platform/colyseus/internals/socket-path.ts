// Colyseus parses a socket's address outside any `try`, and looks its parts up in plain objects, where `constructor`
// and `__proto__` are found. So only the shape that its own client sends may reach it.
import { CODE_ALPHABET } from '@tabletop-tanks/shared/protocol/http';

/** A process or session id, as Colyseus draws them. */
const ID = '[\\w-]{9}';
const SOCKET_PATH = new RegExp(
  `^(?:/[\\w-]+)*/(${ID})/([${CODE_ALPHABET}]+)\\?sessionId=(?!__proto__)(${ID})$`,
);

export interface SocketPath {
  readonly processId: string;
  readonly code: string;
  readonly sessionId: string;
}

/** Reads `/PROCESS/CODE?sessionId=SESSION`, under any base path. Gives null for any other address. */
export function parseSocketPath(url: string): SocketPath | null {
  const [, processId, code, sessionId] = SOCKET_PATH.exec(url) ?? [];
  return processId && code && sessionId ? { processId, code, sessionId } : null;
}

import type { IncomingMessage } from 'node:http';
import { matchMaker, type Room } from '@colyseus/core';
import { isAllowedOrigin } from '../http/origin';
import { warnOfProxy } from '../http/proxy-faults';
import type { Platform } from '../services';
import { reservedOptions } from './internals/seat-reservation';
import { parseSocketPath, type SocketPath } from './internals/socket-path';

/** Part of the options of every seat reservation. */
export interface SocketSource {
  readonly address: string;
  readonly origin: string | null;
}

function reservedFrom({ code, sessionId }: SocketPath): string | null | undefined {
  const room = matchMaker.getLocalRoomById(code) as Room | undefined;
  return room && (reservedOptions(room, sessionId) as SocketSource | undefined)?.origin;
}

/**
 * Whether a WebSocket may open. A node may have another address than the site, so a page also gets in from the
 * origin that reserved its seat, which was checked then.
 */
export function mayOpenSocket({ settings, log }: Platform, request: IncomingMessage): boolean {
  const path = parseSocketPath(request.url ?? '');
  if (!path) return false;
  const isAstray = settings.REDIS_URL !== undefined && path.processId !== matchMaker.processId;
  if (isAstray) warnOfProxy(log, 'wrong-node', request);
  if (isAllowedOrigin(request, settings) || request.headers.origin === reservedFrom(path)) return true;
  if (!isAstray) warnOfProxy(log, 'foreign-origin', request);
  return false;
}

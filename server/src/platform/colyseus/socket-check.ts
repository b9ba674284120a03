import type { IncomingMessage } from 'node:http';
import { matchMaker, type Room } from '@colyseus/core';
import { isAllowedOrigin } from '../http/origin';
import { logProxyWarning } from '../http/proxy-warnings';
import type { Platform } from '../services';
import { reservedOptions } from './internals/seat-reservation';
import { parseSocketPath, type SocketPath } from './internals/socket-path';

/** The IP address and origin that requested a seat reservation. Stored in the reservation's options. */
export interface SocketSource {
  readonly address: string;
  readonly origin: string | null;
}

function reservedFrom({ code, sessionId }: SocketPath): string | null | undefined {
  const room = matchMaker.getLocalRoomById(code) as Room | undefined;
  return room && (reservedOptions(room, sessionId) as SocketSource | undefined)?.origin;
}

/**
 * Checks a WebSocket's Origin. A node's address may differ from the site's, so this also accepts the origin that reserved
 * the seat, which the join route has already checked.
 */
export function mayOpenSocket({ settings, log }: Platform, request: IncomingMessage): boolean {
  const path = parseSocketPath(request.url ?? '');
  if (!path) return false;
  const isWrongNode = settings.REDIS_URL !== undefined && path.processId !== matchMaker.processId;
  if (isWrongNode) logProxyWarning(log, 'wrong-node', request);
  if (isAllowedOrigin(request, settings) || request.headers.origin === reservedFrom(path)) return true;
  if (!isWrongNode) logProxyWarning(log, 'foreign-origin', request);
  return false;
}

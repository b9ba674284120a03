import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { isAllowedOrigin } from '../http/origin';
import { warnOfProxy } from '../http/proxy-faults';
import type { Services } from '../services';
import { reservationSchema } from '../../match/room/admission';
import { reservedOptions } from './internals/reserved-place';
import { parseSocketPath, type SocketPath } from './internals/socket-path';
import { localRooms } from '../../match/room/match-room';

function reservedFrom({ code, sessionId }: SocketPath): string | null | undefined {
  const room = localRooms.get(code);
  return room && reservationSchema.safeParse(reservedOptions(room, sessionId)).data?.origin;
}

/**
 * Whether a WebSocket may open. A node may have another address than the site, so a page also gets in from the
 * origin that reserved its place, which was checked then.
 */
export function mayOpenSocket({ settings, log }: Services, request: IncomingMessage): boolean {
  const path = parseSocketPath(request.url ?? '');
  if (!path) return false;
  const isAstray = settings.REDIS_URL !== undefined && path.processId !== matchMaker.processId;
  if (isAstray) warnOfProxy(log, 'wrong-node', request);
  if (isAllowedOrigin(request, settings) || request.headers.origin === reservedFrom(path)) return true;
  if (!isAstray) warnOfProxy(log, 'foreign-origin', request);
  return false;
}

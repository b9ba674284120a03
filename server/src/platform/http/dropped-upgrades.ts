import { phrase } from '@tabletop-tanks/shared';
import type { RequestHandler } from 'express';
import { warnOfProxy } from './proxy-faults';
import { parseSocketPath } from '../colyseus/internals/socket-path';
import type { Platform } from '../services';
import { sendRefusal } from './errors';

/** A WebSocket reaches the routes only if a proxy has taken its Upgrade header away. */
export function droppedUpgrades({ log }: Platform): RequestHandler {
  return (request, response, next) => {
    if (!parseSocketPath(request.url)) {
      next();
      return;
    }
    warnOfProxy(log, 'upgrade-dropped', request);
    sendRefusal(response, 426, phrase('sockets-blocked'));
  };
}

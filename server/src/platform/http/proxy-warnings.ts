// Logs the symptoms of a misconfigured reverse proxy, with advice for the operator.
import type { IncomingMessage } from 'node:http';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { parseSocketPath } from '../colyseus/internals/socket-path';
import type { Platform } from '../services';
import { sendRefusal } from './errors';

const ADVICE = {
  'foreign-origin':
    'Refused a page whose Origin is not the Host that reached this server. If the page is yours, have the proxy pass on the Host header, or set PUBLIC_URL to its address.',
  'upgrade-dropped':
    'A WebSocket arrived as a plain request. Have the proxy speak HTTP/1.1 and pass on the Upgrade and Connection headers.',
  'sockets-blocked':
    'A page reaches this server, but its WebSockets do not. Have the proxy pass on the Upgrade and Connection headers. In a cluster, browsers must reach each node at its NODE_ADDRESS.',
  'wrong-node':
    'A WebSocket was meant for another node. Unless this one has just restarted, give each node its own NODE_ADDRESS, and have the proxy route it there.',
};

/** Each warning is logged at most this often, because pages keep retrying and anyone can send such requests. */
const WARN_EVERY_MS = 60_000;
const LONGEST_HEADER = 200;

type ProxyProblem = keyof typeof ADVICE;
const warnedAt = new Map<ProxyProblem, number>();

export function logProxyWarning(log: Logger, refusal: ProxyProblem, { headers }: IncomingMessage): void {
  const now = performance.now();
  if (now - (warnedAt.get(refusal) ?? -Infinity) < WARN_EVERY_MS) return;
  warnedAt.set(refusal, now);
  const [origin, host] = [headers.origin, headers.host].map((value) => value?.slice(0, LONGEST_HEADER));
  log.warn({ refusal, origin, host }, ADVICE[refusal]);
}

/** Reports a misconfigured proxy. A WebSocket request only reaches Express if its Upgrade header was stripped. */
export function droppedUpgrades({ log }: Platform): RequestHandler {
  return (request, response, next) => {
    if (!parseSocketPath(request.url)) {
      next();
      return;
    }
    logProxyWarning(log, 'upgrade-dropped', request);
    sendRefusal(response, 426, phrase('sockets-blocked'));
  };
}

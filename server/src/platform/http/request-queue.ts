import type { RequestHandler } from 'express';

const REQUESTS_PER_TURN = 8;

/** Admits only a few HTTP requests per event-loop turn, so that a burst of requests does not delay moves. */
export function requestQueue(): RequestHandler {
  const waiting: (() => void)[] = [];
  let admitted = 0;
  const startTurn = (): void => {
    const next = waiting.splice(0, REQUESTS_PER_TURN);
    admitted = next.length;
    if (admitted > 0) setImmediate(startTurn);
    for (const admit of next) admit();
  };
  return (_request, _response, next) => {
    if (admitted === 0) setImmediate(startTurn);
    if (admitted++ < REQUESTS_PER_TURN && waiting.length === 0) next();
    else waiting.push(next);
  };
}

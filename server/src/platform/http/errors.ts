import {
  coreCatalogue,
  PARAMS_HEADER,
  phrase,
  formatPhrase,
  type Catalogue,
  type ErrorBody,
  type Refusal,
} from '@tabletop-tanks/shared';
import { clubCatalogue } from '@tabletop-tanks/shared/club';
import { DamagedMatchError } from '@tabletop-tanks/shared/match';
import type { ErrorRequestHandler, Response } from 'express';
import { NodeFullError } from '../../match/room/directory';
import type { Services } from '../services';
import { PlayerChangedError } from '../../player/store/player-lock';

export function sendRefusal(
  response: Response,
  status: number,
  refusal: Refusal,
  catalogue: Catalogue = {},
): void {
  const body: ErrorBody = {
    error: {
      code: refusal.code,
      message: formatPhrase(refusal, { ...coreCatalogue, ...clubCatalogue, ...catalogue }),
    },
  };
  response.locals.refusal = refusal.code;
  // Proxies refuse long headers, and a list of problems has its words in the body anyway.
  const params = encodeURIComponent(JSON.stringify(refusal.params));
  if (params.length < 1000) response.set(PARAMS_HEADER, params);
  response.status(status).json(body);
}

export function handleErrors({ log }: Services): ErrorRequestHandler {
  return (error: { status?: unknown; type?: unknown; limit?: unknown }, request, response, next) => {
    const status = typeof error.status === 'number' ? error.status : 500;
    if (response.headersSent) {
      next(error);
    } else if (error instanceof NodeFullError) {
      sendRefusal(response, 503, error.refusal);
    } else if (error instanceof PlayerChangedError) {
      sendRefusal(response, 409, phrase('player-changed'));
    } else if (error instanceof DamagedMatchError) {
      log.warn({ err: error }, 'A damaged match was asked for');
      sendRefusal(response, 409, phrase('match-damaged'));
    } else if (status === 413) {
      sendRefusal(response, status, phrase('too-large', { limit: `${Number(error.limit) / 1024} KB` }));
    } else if (status < 500) {
      // The body parser's errors carry a type, but for those of unpacking.
      const isOfBody = error.type !== undefined || request.get('Content-Encoding') !== undefined;
      sendRefusal(response, status, phrase(isOfBody ? 'not-json' : 'unknown-route'));
    } else {
      log.error({ err: error }, 'A request failed');
      sendRefusal(response, 503, phrase('unavailable'));
    }
  };
}

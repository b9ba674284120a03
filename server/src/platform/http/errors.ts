import { DamagedMatchError } from '@tabletop-tanks/shared/match/stored-data';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import { formatPhrase, type Catalogue, type Refusal } from '@tabletop-tanks/shared/text/phrase';
import { coreCatalogue, phrase } from '@tabletop-tanks/shared/text/phrases';
import type { ErrorRequestHandler, Response } from 'express';
import type { Platform } from '../services';

/** Throws a refusal from deep in a call stack, where returning a `Result` is not practical. */
export class RefusalError extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
  ) {
    super(refusal.code);
  }
}

export function sendRefusal(
  response: Response,
  status: number,
  refusal: Refusal,
  catalogue: Catalogue = {},
): void {
  const { code, params } = refusal;
  const message = formatPhrase(refusal, { ...coreCatalogue, ...catalogue });
  response.locals.refusal = code;
  if (code === 'no-player') response.set('WWW-Authenticate', 'Bearer');
  response.status(status).json({ error: { code, params, message } } satisfies ErrorBody);
}

export function handleErrors({ log }: Platform): ErrorRequestHandler {
  return (error: { status?: unknown; type?: unknown; limit?: unknown }, request, response, next) => {
    const status = typeof error.status === 'number' ? error.status : 500;
    if (response.headersSent) {
      next(error);
    } else if (error instanceof RefusalError) {
      sendRefusal(response, status, error.refusal);
    } else if (error instanceof DamagedMatchError) {
      log.warn({ err: error }, 'A damaged match was asked for');
      sendRefusal(response, 409, phrase('match-damaged'));
    } else if (status === 413) {
      sendRefusal(response, status, phrase('too-large', { limit: `${Number(error.limit) / 1024} KB` }));
    } else if (status < 500) {
      // The body parser's errors have a `type`, except for decompression errors.
      const isOfBody = error.type !== undefined || request.get('Content-Encoding') !== undefined;
      sendRefusal(response, status, phrase(isOfBody ? 'not-json' : 'unknown-route'));
    } else {
      log.error({ err: error }, 'A request failed');
      sendRefusal(response, 503, phrase('unavailable'));
    }
  };
}

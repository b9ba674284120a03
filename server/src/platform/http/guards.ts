import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import { dataLimitRefusal } from '@tabletop-tanks/shared/text/data-limits';
import { isRecord } from '@tabletop-tanks/shared/text/parse';
import type { Catalogue, Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import express, { type Request, type RequestHandler } from 'express';
import { rateLimit, type Options } from 'express-rate-limit';
import helmet from 'helmet';
import type { Platform } from '../services';
import type { Settings } from '../settings';
import { sendRefusal } from './errors';
import { isAllowedOrigin } from './origin';
import { logProxyWarning } from './proxy-warnings';
import { socketSources } from './socket-addresses';

/** Only `/embed` pages set `mayBeFramed`. They are safe in an iframe because they have no controls and no seat. */
export function securityHeaders(settings: Settings, { mayBeFramed = false } = {}): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'none'"],
        'script-src': ["'self'"],
        'worker-src': ["'self'"],
        'style-src': ["'self'"],
        'manifest-src': ["'self'"],
        'font-src': ["'self'"],
        'img-src': ["'self'", 'data:', 'blob:'],
        'connect-src': [(request) => ["'self'", ...socketSources(request as Request, settings)].join(' ')],
        'base-uri': ["'self'"],
        'form-action': ["'self'"],
        'frame-ancestors': [mayBeFramed ? '*' : "'none'"],
      },
    },
    // Many servers use plain HTTP on a home network, where these three headers only cause trouble.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // `frame-ancestors` above replaces this header, and can allow embedding.
    xFrameOptions: false,
    referrerPolicy: { policy: 'same-origin' },
  });
}

function rateLimited(refusal: Refusal, options: Partial<Options>, catalogue?: Catalogue): RequestHandler {
  return rateLimit({
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    handler: (_request, response) => sendRefusal(response, 429, refusal, catalogue),
    ...options,
  });
}

export function perMinute(limit: number, options: Partial<Options> = {}): RequestHandler {
  return rateLimited(phrase('too-fast'), { limit, windowMs: 60_000, ...options });
}

/** Counts only the requests that succeed. */
export function perDay(limit: number, code: string, catalogue?: Catalogue): RequestHandler {
  return rateLimited(
    { code, params: { limit } },
    { limit, windowMs: DAY_MS, skipFailedRequests: true },
    catalogue,
  );
}

/** Middleware for routes that write: refuses cross-origin requests, then parses a JSON body of limited size. */
export function ownJsonBody({ settings, log }: Platform, kilobytes = settings.MAX_BODY_KB): RequestHandler[] {
  const checkOrigin: RequestHandler = (request, response, next) => {
    if (isAllowedOrigin(request, settings)) {
      next();
      return;
    }
    logProxyWarning(log, 'foreign-origin', request);
    sendRefusal(response, 403, phrase('foreign-origin'));
  };
  const checkLimits: RequestHandler = (request, response, next) => {
    const refusal = dataLimitRefusal(request.body);
    if (refusal) sendRefusal(response, 400, refusal);
    else next();
  };
  // For a compressed body, the limit applies to the decompressed size.
  return [checkOrigin, express.json({ limit: kilobytes * 1024, type: () => true }), checkLimits];
}

export function bearerToken(request: Request): string | undefined {
  return /^Bearer (.+)$/.exec(request.get('Authorization') ?? '')?.[1];
}

/** A string in the body, for guards and limits, which run before the body is checked against its schema. */
export function bodyField({ body }: Request, name: string): string | undefined {
  return isRecord(body) && typeof body[name] === 'string' ? body[name] : undefined;
}

import { phrase } from '@tabletop-tanks/shared/text/phrases';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import { adminRouter } from '../admin/routes';
import { alertRouter } from '../alerts/routes';
import { clubRouter } from '../club/routes';
import { matchRouter } from '../match/routes';
import { byDevice } from '../platform/http/auth';
import { handleErrors, sendRefusal } from '../platform/http/errors';
import { perMinute, securityHeaders } from '../platform/http/guards';
import { droppedUpgrades } from '../platform/http/proxy-warnings';
import { requestQueue } from '../platform/http/request-queue';
import { resolveHostAndInvitees } from '../player/challenges';
import { playerRouter } from '../player/routes';
import { pageRoutes } from './pages';
import type { Rooms } from './rooms';
import type { Services } from './services';

/** Accepts URLs with or without the base path, because only some proxies strip it. */
function withoutBasePath(base: string): RequestHandler {
  const prefix = new RegExp(`^${base}(/|$|(?=\\?))`);
  return (request, _response, next) => {
    request.url = request.url.replace(prefix, '/');
    next();
  };
}

function countRefusals({ meter }: Services): RequestHandler {
  return (_request, response, next) => {
    response.on('finish', () => {
      if (typeof response.locals.refusal === 'string') meter.countRefusal(response.locals.refusal);
    });
    next();
  };
}

export function createApp(services: Services, rooms: Rooms): Express {
  const { settings } = services;
  const unknownRoute: RequestHandler = (_request, response) =>
    sendRefusal(response, 404, phrase('unknown-route'));
  const app = express();
  app.set('trust proxy', settings.TRUST_PROXY);
  app.use(
    requestQueue(),
    withoutBasePath(settings.BASE_PATH),
    securityHeaders(settings),
    // A smaller response fits in one round trip anyway, so compressing it would only add a wait for the thread pool.
    compression({ threshold: '8kb' }),
    countRefusals(services),
  );
  for (const prefix of ['/api/me', '/api/clubs'])
    app.use(prefix, perMinute(settings.PLAYER_REQUESTS_PER_MINUTE, { keyGenerator: byDevice(services) }));
  app.use(
    matchRouter(services, rooms.publicList, (...request) => resolveHostAndInvitees(services, ...request)),
    adminRouter(services),
    playerRouter(services, rooms.inboxes),
    alertRouter(services),
    clubRouter(services, rooms),
  );
  app.use('/api', unknownRoute);
  app.use('/matchmake', (_request, response) => sendRefusal(response, 400, phrase('join-by-code')));
  app.use(droppedUpgrades(services), pageRoutes(services), unknownRoute, handleErrors(services));
  return app;
}

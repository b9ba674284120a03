import { phrase } from '@tabletop-tanks/shared';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import type { Services } from '../platform/services';
import { apiRoutes } from '../match/routes';
import { droppedUpgrades } from '../platform/http/dropped-upgrades';
import { handleErrors, sendRefusal } from '../platform/http/errors';
import { securityHeaders } from '../platform/http/guards';
import { matchLookUp } from '../match/look-up';
import { matchmakingRoutes } from '../match/join';
import { operatorRoutes } from '../admin/routes';
import { pageRoutes } from './pages';
import { requestQueue } from '../platform/http/request-queue';

/** Some proxies strip the base path and some do not, so both are answered. */
function withoutBasePath(base: string): RequestHandler {
  const prefix = new RegExp(`^${base}(/|$|(?=\\?))`);
  return (request, _response, next) => {
    request.url = request.url.replace(prefix, '/');
    next();
  };
}

export function createApp(services: Services): Express {
  const { settings } = services;
  const withMatch = matchLookUp(services);
  const unknownRoute: RequestHandler = (_request, response) =>
    sendRefusal(response, 404, phrase('unknown-route'));
  const app = express();
  app.set('trust proxy', settings.TRUST_PROXY);
  app.use(
    requestQueue(),
    withoutBasePath(settings.BASE_PATH),
    securityHeaders(settings),
    // Anything smaller goes out in one flight of packets, and would only wait for the thread pool.
    compression({ threshold: '8kb' }),
    operatorRoutes(services),
  );
  app.use('/api', apiRoutes(services, withMatch), unknownRoute);
  app.use('/matchmake', matchmakingRoutes(services, withMatch));
  app.use(droppedUpgrades(services), pageRoutes(services, withMatch), unknownRoute);
  app.use(handleErrors(services));
  return app;
}

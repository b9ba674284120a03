import { phrase } from '@tabletop-tanks/shared';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import { loadedRoomCount } from '../rooms/directory';
import type { Services } from '../services';
import { apiRoutes } from './api';
import { handleErrors, sendRefusal } from './errors';
import { securityHeaders } from './guards';
import { matchLookUp } from './look-up';
import { matchmakingRoutes } from './matchmaking';
import { pageRoutes } from './pages';

export function createApp(services: Services): Express {
  const withMatch = matchLookUp(services);
  const unknownRoute: RequestHandler = (_request, response) =>
    sendRefusal(response, 404, phrase('unknown-route'));
  const app = express();
  app.use(securityHeaders(), compression());
  app.get('/healthz', async (_request, response) => {
    await services.store.ping();
    response.json({ ok: true, loadedMatches: loadedRoomCount() });
  });
  app.use('/api', apiRoutes(services, withMatch), unknownRoute);
  app.use('/matchmake', matchmakingRoutes(services, withMatch));
  app.use(pageRoutes(services, withMatch), unknownRoute);
  app.use(handleErrors(services.log));
  return app;
}

import { phrase } from '@tabletop-tanks/shared';
import { sum } from 'es-toolkit';
import { Router } from 'express';
import { prometheusContentType } from 'prom-client';
import { localRooms } from '../rooms/match-room';
import { isSameSecret } from '../secrets';
import type { Services } from '../services';
import { sendRefusal } from './errors';
import { bearerToken } from './guards';

export function operatorRoutes({ store, settings, meter }: Services): Router {
  const router = Router();

  router.use((_request, response, next) => {
    response.on('finish', () => {
      if (typeof response.locals.refusal === 'string') meter.countRefusal(response.locals.refusal);
    });
    next();
  });

  router.get('/healthz', async (_request, response) => {
    await store.ping();
    response.json({ ok: true, loadedMatches: localRooms.size });
  });

  router.get('/metrics', async (request, response) => {
    if (settings.METRICS_TOKEN !== undefined && !isSameSecret(bearerToken(request), settings.METRICS_TOKEN)) {
      sendRefusal(response, 401, phrase('wrong-token'));
      return;
    }
    meter.matches.set(localRooms.size);
    meter.sockets.set(sum([...localRooms.values()].map(({ clients }) => clients.length)));
    response.type(prometheusContentType).send(await meter.report());
  });

  return router;
}

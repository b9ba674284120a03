import { phrase, sum } from '@tabletop-tanks/shared';
import { Router } from 'express';
import { localRooms } from '../rooms/match-room';
import { isSameSecret } from '../../../shared/src/match/secrets';
import type { Services } from '../services';
import { sendRefusal } from './errors';
import { bearerToken } from './guards';

export function operatorRoutes({ store, settings, metrics }: Services): Router {
  const router = Router();

  router.use((_request, response, next) => {
    response.on('finish', () => {
      if (typeof response.locals.refusal === 'string')
        metrics.refusals.inc({ code: response.locals.refusal });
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
    metrics.matches.set(localRooms.size);
    metrics.sockets.set(sum([...localRooms.values()].map(({ clients }) => clients.length)));
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  return router;
}

import { phrase } from '@tabletop-tanks/shared';
import { sum } from 'es-toolkit';
import { Router } from 'express';
import { prometheusContentType } from 'prom-client';
import { localRooms } from '../match/room/match-room';
import type { Services } from '../platform/services';
import { isFromThisMachine } from '../platform/http/addresses';
import { sendRefusal } from '../platform/http/errors';
import { bearerToken } from '../platform/http/guards';
import { checkSecret } from '../platform/http/guesses';

export function operatorRoutes(services: Services): Router {
  const { store, settings, meter } = services;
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
    const token = { given: bearerToken(request), secret: settings.METRICS_TOKEN };
    // With PUBLIC_URL, the site also works behind a proxy that leaves no trace in a request.
    const isLocal = settings.PUBLIC_URL === undefined && isFromThisMachine(request);
    if (token.secret === undefined && !isLocal) {
      sendRefusal(response, 403, phrase('metrics-are-local'));
      return;
    }
    if (!checkSecret(services, response, token, phrase('wrong-token'))) return;
    meter.matches.set(localRooms.size);
    meter.sockets.set(sum([...localRooms.values()].map(({ clients }) => clients.length)));
    response.type(prometheusContentType).send(await meter.report());
  });

  return router;
}

import { adminRoutes, adminStatuses } from '@tabletop-tanks/shared/admin/routes';
import { fail, ok } from '@tabletop-tanks/shared/basics/result';
import { PROTOCOL_VERSION } from '@tabletop-tanks/shared/protocol/messages';
import { phrase, refuse } from '@tabletop-tanks/shared/text/phrases';
import { sum } from 'es-toolkit';
import type { Response, Router } from 'express';
import { prometheusContentType } from 'prom-client';
import { localRooms } from '../match/room/match-room';
import type { MatchServices } from '../match/services';
import { isFromThisMachine, lanUrl } from '../platform/http/addresses';
import { bearerToken } from '../platform/http/guards';
import { secretRefusal } from '../platform/http/guesses';
import { anyone, featureRouter, type Guard } from '../platform/http/router';

export function adminRouter(services: MatchServices): Router {
  const { store, settings, meter } = services;
  const operator: Guard = (request) => {
    const token = { given: bearerToken(request), secret: settings.METRICS_TOKEN };
    // PUBLIC_URL suggests a proxy, which may add no headers and so make every request look local.
    const isLocal = settings.PUBLIC_URL === undefined && isFromThisMachine(request);
    if (token.secret === undefined && !isLocal) return refuse('metrics-are-local');
    const refusal = secretRefusal(services, request, token, phrase('wrong-token'));
    return refusal ? fail(refusal) : ok({});
  };
  return featureRouter(services, {
    routes: adminRoutes,
    statuses: adminStatuses,
    guards: { anyone, operator },
    handlers: {
      server({ request }) {
        const port = request.socket.localPort ?? settings.PORT;
        const lan = isFromThisMachine(request) ? lanUrl(settings.HOST, port) : null;
        return ok({
          protocol: PROTOCOL_VERSION,
          publicUrl: settings.PUBLIC_URL ?? null,
          lanUrl: lan && lan + settings.BASE_PATH,
          needsPassword: settings.CREATE_PASSWORD !== undefined,
          hasPublicLists: settings.PUBLIC_LISTS,
        });
      },
      async health() {
        await store.ping();
        return ok({ ok: true, loadedMatches: localRooms.size });
      },
      async metrics() {
        meter.matches.set(localRooms.size);
        meter.sockets.set(sum([...localRooms.values()].map(({ clients }) => clients.length)));
        const report = await meter.report();
        return ok((response: Response) => response.type(prometheusContentType).send(report));
      },
    },
  });
}

import { ECDH } from 'node:crypto';
import { alertRoutes } from '@tabletop-tanks/shared/alerts/routes';
import { ok } from '@tabletop-tanks/shared/basics/result';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import { attempt } from 'es-toolkit';
import type { Router } from 'express';
import { playerGuards } from '../platform/http/auth';
import { DONE, featureRouter } from '../platform/http/router';
import { pushKeys } from './push';
import { pushServiceOf } from './push-hosts';
import type { AlertServices } from './services';

export function alertRouter(services: AlertServices): Router {
  const { alerts, settings } = services;
  return featureRouter(services, {
    routes: alertRoutes,
    guards: playerGuards(services),
    handlers: {
      async subscription({ player }) {
        const { publicKey } = await pushKeys(services);
        return ok({ publicKey, endpoint: (await alerts.subscriptionOf(player.device))?.endpoint ?? null });
      },
      async subscribe({ player, body: { endpoint, keys } }) {
        const [isOffCurve] = attempt(() => ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url'));
        if (isOffCurve)
          return refuse('malformed', { field: 'body.keys.p256dh', problem: 'must be a P-256 key' });
        const { href, protocol, host } = new URL(endpoint);
        if (!pushServiceOf(href, settings.PUSH_HOSTS))
          return refuse('unknown-push-service', { host: `${protocol}//${host}` });
        await alerts.subscribe(player.device, { endpoint: href, keys });
        return DONE;
      },
      async unsubscribe({ player }) {
        await alerts.unsubscribe(player.device);
        return DONE;
      },
    },
  });
}

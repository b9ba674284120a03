import { ECDH } from 'node:crypto';
import { phrase } from '@tabletop-tanks/shared';
import { attempt } from 'es-toolkit';
import { Router } from 'express';
import * as z from 'zod';
import { pushServiceOf } from './push-hosts';
import { pushKeys } from './vapid';
import type { Services } from '../platform/services';
import { asPlayer } from '../platform/http/auth';
import { sendRefusal } from '../platform/http/errors';
import { checked } from '../platform/http/guards';

const isOnCurve = (key: string): boolean =>
  !attempt(() => ECDH.convertKey(key, 'prime256v1', 'base64url'))[0];

/** As a browser's `PushSubscription` gives it. */
const subscriptionSchema = z.object({
  endpoint: z
    .url('must be an address')
    .max(2000)
    .transform((address) => new URL(address).href),
  keys: z.object({
    p256dh: z
      .string()
      .regex(/^[\w-]{87}=?$/, 'must be 65 bytes in base64url')
      .refine(isOnCurve, 'must be a P-256 key'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'must be 16 bytes in base64url'),
  }),
});

export function pushRoutes(services: Services): Router {
  const { store, settings } = services;
  const signedIn = asPlayer.bind(null, services);
  const router = Router();

  router.get(
    '/push',
    signedIn(async ({ device }, _request, response) => {
      const [{ publicKey }, subscription] = [
        await pushKeys(services),
        await store.alerts.subscriptionOf(device),
      ];
      response.json({ publicKey, endpoint: subscription?.endpoint ?? null });
    }),
  );

  router.put(
    '/push',
    signedIn(async ({ device }, request, response) => {
      const subscription = checked(subscriptionSchema, request.body, response);
      if (!subscription) return;
      if (!pushServiceOf(subscription.endpoint, settings.PUSH_HOSTS)) {
        const { protocol, host } = new URL(subscription.endpoint);
        sendRefusal(response, 400, phrase('unknown-push-service', { host: `${protocol}//${host}` }));
        return;
      }
      await store.alerts.subscribe(device, subscription);
      response.status(204).end();
    }),
  );

  router.delete(
    '/push',
    signedIn(async ({ device }, _request, response) => {
      await store.alerts.unsubscribe(device);
      response.status(204).end();
    }),
  );

  return router;
}

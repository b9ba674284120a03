// How this server identifies itself to push services (VAPID, RFC 8292).
import { LRUCache } from 'lru-cache';
import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { pushContactOf } from '../platform/push-contact';
import type { AlertServices } from './services';
import type { PushKeys } from './store';

export const ENCODING = 'aes128gcm';
/** How long a VAPID token is reused. It is valid for twelve hours, and Apple allows at most one new token an hour. */
const REUSED_MS = 6 * 3_600_000;

/** Cached tokens, by the push service's origin. The cache uses the system clock, as the tokens' expiry does. */
const authorizations = new LRUCache<string, string>({
  max: 1000,
  ttl: REUSED_MS,
  perf: { now: () => Date.now() },
});

export function pushKeys({ alerts }: AlertServices): Promise<PushKeys> {
  return alerts.pushKeys(generateVAPIDKeys);
}

export async function authorizationFor(services: AlertServices, origin: string): Promise<string> {
  const { publicKey, privateKey } = await pushKeys(services);
  const known = authorizations.get(origin);
  if (known) return known;
  const contact = pushContactOf(services.settings);
  const { Authorization } = getVapidHeaders(origin, contact, publicKey, privateKey, ENCODING);
  authorizations.set(origin, Authorization);
  return Authorization;
}

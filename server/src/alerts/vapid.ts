// How this server identifies itself to push services (VAPID, RFC 8292).
import { LRUCache } from 'lru-cache';
import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { pushContactOf } from '../platform/push-contact';
import type { AlertServices } from './services';
import type { PushKeys } from './store';

export const ENCODING = 'aes128gcm';
/** A token is valid for twelve hours, and Apple allows a new one at most once an hour. */
const REUSED_MS = 6 * 3_600_000;

/** By the push service's origin. They age by the system's clock, as a token's expiry does. */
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

import { DAY_SECONDS, HOUR_MS } from '@tabletop-tanks/shared/basics/time';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import type { PushedAlert } from '@tabletop-tanks/shared/protocol/players';
import { LRUCache } from 'lru-cache';
import { encrypt, generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { pushContactOf } from '../platform/push-contact';
import type { Settings } from '../platform/settings';
import { post, type Delivery, type Pace } from './post';
import { pushServiceOf } from './push-hosts';
import type { AlertServices } from './services';
import type { PushKeys } from './store';

/** The longest that a push service should hold an alert for a device that is offline. */
const KEPT_SECONDS = DAY_SECONDS;
/** Windows signals throttling with 406. */
const THROTTLES = [406, 429];
const ENCODING = 'aes128gcm';
/** How long a VAPID token is reused. It is valid for twelve hours, and Apple allows at most one new token an hour. */
const REUSED_MS = 6 * HOUR_MS;

/** Cached tokens, by the push service's origin. The cache uses the system clock, as the tokens' expiry does. */
const authorizations = new LRUCache<string, string>({
  max: 1000,
  ttl: REUSED_MS,
  perf: { now: () => Date.now() },
});

export function pushKeys({ alerts }: AlertServices): Promise<PushKeys> {
  return alerts.pushKeys(generateVAPIDKeys);
}

/** The header by which this server identifies itself to a push service (VAPID, RFC 8292). */
async function authorizationFor(services: AlertServices, origin: string): Promise<string> {
  const { publicKey, privateKey } = await pushKeys(services);
  const known = authorizations.get(origin);
  if (known) return known;
  const contact = pushContactOf(services.settings);
  const { Authorization } = getVapidHeaders(origin, contact, publicKey, privateKey, ENCODING);
  authorizations.set(origin, Authorization);
  return Authorization;
}

/** A push service may be throttling only one device, so pause its other alerts only briefly. */
export function pushPace({ ALERT_SECONDS }: Settings): Pace {
  return { atOnce: 100, gapMs: 0, longestPauseMs: ALERT_SECONDS * 1000 };
}

/** The push service discards the alert if it cannot reach the device within `expiresInMs`. */
export async function sendPush(
  services: AlertServices,
  device: string,
  alert: PushedAlert,
  expiresInMs: number,
): Promise<Delivery> {
  const { alerts, settings } = services;
  const subscription = await alerts.subscriptionOf(device);
  // The operator may have removed the host from PUSH_HOSTS since the device subscribed.
  if (!subscription || !pushServiceOf(subscription.endpoint, settings.PUSH_HOSTS))
    return { outcome: 'skipped' };
  const { endpoint, keys } = subscription;
  const url = new URL(endpoint);
  const headers = {
    Authorization: await authorizationFor(services, url.origin),
    'Content-Encoding': ENCODING,
    'Content-Type': 'application/octet-stream',
    TTL: String(Math.min(KEPT_SECONDS, Math.ceil(expiresInMs / 1000))),
    Urgency: 'high',
    // With the same topic, a newer alert for a match replaces an undelivered one. Hashed to hide the match's code.
    Topic: hashToken(device + alert.code).slice(0, 32),
  };
  const { cipherText } = encrypt(keys.p256dh, keys.auth, JSON.stringify(alert), ENCODING);
  const delivery = await post(
    url,
    { headers, body: new Uint8Array(cipherText) },
    { timeoutMs: settings.ALERT_SECONDS * 1000, throttles: THROTTLES },
  );
  if (delivery.outcome === 'gone') await alerts.forgetEndpoint(endpoint);
  return delivery;
}

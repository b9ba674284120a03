import type { PushedAlert } from '@tabletop-tanks/shared';
import { hashToken } from '@tabletop-tanks/shared/match';
import { encrypt, generateVAPIDKeys, getVapidHeaders } from 'web-push';
import type { Services } from '../services';
import type { PushKeys } from '../store/alerts';
import { post, type Delivery } from './post';
import { isPushAddress } from './push-hosts';

const ENCODING = 'aes128gcm';
/** How long a push service keeps an alert for a device that is off. */
const KEPT_SECONDS = 86_400;
/** A push service wants a way to reach the sender, and takes only an HTTPS address or a mailbox. */
const NO_CONTACT = 'mailto:nobody@example.org';

export function pushKeys({ store }: Services): Promise<PushKeys> {
  return store.alerts.pushKeys(generateVAPIDKeys);
}

export async function sendPush(services: Services, device: string, alert: PushedAlert): Promise<Delivery> {
  const { store, settings } = services;
  const subscription = await store.alerts.subscriptionOf(device);
  // The operator may have taken its host off the list since.
  if (!subscription || !isPushAddress(subscription.endpoint, settings.PUSH_HOSTS)) return { outcome: 'gone' };
  const { endpoint, keys, site } = subscription;
  const { publicKey, privateKey } = await pushKeys(services);
  const contact = [settings.PUBLIC_URL, site].find((url) => url?.startsWith('https://')) ?? NO_CONTACT;
  const headers = {
    Authorization: getVapidHeaders(new URL(endpoint).origin, contact, publicKey, privateKey, ENCODING)
      .Authorization,
    'Content-Encoding': ENCODING,
    'Content-Type': 'application/octet-stream',
    TTL: String(KEPT_SECONDS),
    Urgency: 'high',
    // A newer alert of the same match replaces one that still waits. The service must not learn the code.
    Topic: hashToken(device + alert.code).slice(0, 32),
  };
  const { cipherText } = encrypt(keys.p256dh, keys.auth, JSON.stringify(alert), ENCODING);
  const delivery = await post(
    endpoint,
    { headers, body: new Uint8Array(cipherText) },
    settings.ALERT_SECONDS * 1000,
  );
  if (delivery.outcome === 'gone') await store.alerts.forgetEndpoint(endpoint);
  return delivery;
}

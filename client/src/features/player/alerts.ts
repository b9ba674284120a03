// Turns push notifications on and off for this device, and checks whether it supports them.
import { signal } from '@preact/signals';
import { alertRoutes } from '@tabletop-tanks/shared/alerts/routes';
import { withTimeout } from 'es-toolkit';
import { clientFor } from '../../data/net/api';
import { ensurePlayer, me } from '../../data/player/me';
import { wantsNotification } from '../../data/storage/preferences';
import { t } from '../../text';
import { startWorker } from '../offline/service-worker';

const alertApi = clientFor(alertRoutes);

/** Subscribing can hang for ever if the browser cannot reach its push service. */
const SUBSCRIBE_TIMEOUT_MS = 15_000;

type AlertBlocker = 'needs-https' | 'needs-home-screen' | 'unsupported' | 'blocked';

/** How this device gets alerts, or why it cannot. Null while alerts are off or not yet checked. */
export const alertStatus = signal<AlertBlocker | 'asking' | 'push' | 'page-only' | null>(null);

export function alertBlocker(): AlertBlocker | null {
  if (!isSecureContext) return 'needs-https';
  // Only the browsers of iPhones and iPads have `standalone`.
  if (!('Notification' in window))
    return 'standalone' in navigator && !navigator.standalone ? 'needs-home-screen' : 'unsupported';
  if (!('serviceWorker' in navigator)) return 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

async function subscribe(): Promise<boolean> {
  const [{ pushManager }, known] = await Promise.all([startWorker(), alertApi.subscription()]);
  if (!known.ok) return false;
  const options = { userVisibleOnly: true, applicationServerKey: known.value.publicKey };
  // Drop a subscription that the server does not know. It has expired, or was made for another server key.
  const old = await pushManager.getSubscription();
  if (old && old.endpoint !== known.value.endpoint) await old.unsubscribe();
  const subscription = await pushManager.subscribe(options);
  return (
    subscription.endpoint === known.value.endpoint ||
    (await alertApi.subscribe(subscription.toJSON() as Parameters<typeof alertApi.subscribe>[0])).ok
  );
}

export async function renewAlerts(): Promise<void> {
  if (alertStatus.value === 'asking') return;
  alertStatus.value = alertBlocker();
  if (alertStatus.value !== null || Notification.permission !== 'granted') {
    wantsNotification.value = false;
    return;
  }
  alertStatus.value = 'asking';
  const isPushed = await withTimeout(subscribe, SUBSCRIBE_TIMEOUT_MS).catch(() => false);
  alertStatus.value = isPushed ? 'push' : 'page-only';
  if (!wantsNotification.peek()) await turnAlertsOff();
}

/** Browsers show the permission prompt only during a user gesture, so await nothing before requesting it. */
export async function turnAlertsOn(): Promise<void> {
  wantsNotification.value = true;
  const isGranted = alertBlocker() === null && (await Notification.requestPermission()) === 'granted';
  if (isGranted && !me.peek()) await ensurePlayer();
  await renewAlerts();
}

/** Unsubscribes on both the server and the browser. Either is enough, so this also works offline. */
export async function turnAlertsOff(): Promise<void> {
  wantsNotification.value = false;
  if (alertStatus.value === 'asking') return;
  alertStatus.value = null;
  const worker = await navigator.serviceWorker.getRegistration();
  await Promise.allSettled([
    alertApi.unsubscribe(),
    worker?.pushManager.getSubscription().then((subscription) => subscription?.unsubscribe()),
  ]);
}

/** Shows a "your turn" notification when no push will. It goes through the service worker, as phones require. */
export async function notifyFromPage(code: string): Promise<void> {
  if (alertBlocker() !== null || Notification.permission !== 'granted') return;
  if (document.hidden && alertStatus.value === 'push') return;
  const worker = await startWorker();
  const options = { body: t('product'), icon: 'icon-192.png', tag: code, data: { code, kind: 'turn' } };
  // The service worker holds the same lock while it lists the open notifications.
  await navigator.locks.request('tray', () => worker.showNotification(t('your-turn'), options));
}

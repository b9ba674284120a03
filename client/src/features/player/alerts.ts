// Alerts on this device: what it can do, and asking its push service for them.
import { signal } from '@preact/signals';
import { withTimeout } from 'es-toolkit';
import { ensurePlayer, me } from '../../data/player/me';
import { alertRoutes } from '@tabletop-tanks/shared';
import { clientFor } from '../../data/net/api';
import { wantsNotification } from '../../data/storage/preferences';
import { t } from '../../text';
import { startWorker } from '../offline/service-worker';

const alertApi = clientFor(alertRoutes);

/** A browser whose push service is out of reach may never answer. */
const PATIENCE_MS = 15_000;

type Obstacle = 'needs-https' | 'needs-home-screen' | 'unsupported' | 'blocked';

/** How alerts reach this device, or why they do not. Null while there is nothing to say. */
export const reach = signal<Obstacle | 'asking' | 'push' | 'page-only' | null>(null);

export function obstacle(): Obstacle | null {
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
  // One that the server does not have has expired, or was made for other keys.
  const old = await pushManager.getSubscription();
  if (old && old.endpoint !== known.value.endpoint) await old.unsubscribe();
  const subscription = await pushManager.subscribe(options);
  return (
    subscription.endpoint === known.value.endpoint ||
    (await alertApi.subscribe(subscription.toJSON() as Parameters<typeof alertApi.subscribe>[0])).ok
  );
}

export async function renewAlerts(): Promise<void> {
  if (reach.value === 'asking') return;
  reach.value = obstacle();
  if (reach.value !== null || Notification.permission !== 'granted') {
    wantsNotification.value = false;
    return;
  }
  reach.value = 'asking';
  const isPushed = await withTimeout(subscribe, PATIENCE_MS).catch(() => false);
  reach.value = isPushed ? 'push' : 'page-only';
  if (!wantsNotification.peek()) await turnAlertsOff();
}

/** Browsers ask their question only during a tap, so nothing is awaited before it. */
export async function turnAlertsOn(): Promise<void> {
  wantsNotification.value = true;
  const isGranted = obstacle() === null && (await Notification.requestPermission()) === 'granted';
  if (isGranted && !me.peek()) await ensurePlayer();
  await renewAlerts();
}

/** Either step alone stops the alerts, so this works with no connection too. */
export async function turnAlertsOff(): Promise<void> {
  wantsNotification.value = false;
  if (reach.value === 'asking') return;
  reach.value = null;
  const worker = await navigator.serviceWorker.getRegistration();
  await Promise.allSettled([
    alertApi.unsubscribe(),
    worker?.pushManager.getSubscription().then((subscription) => subscription?.unsubscribe()),
  ]);
}

/** For a page that gets no push, because it is on screen or has no push service. Phones take it only from a worker. */
export async function notifyFromPage(code: string): Promise<void> {
  if (obstacle() !== null || Notification.permission !== 'granted') return;
  if (document.hidden && reach.value === 'push') return;
  const worker = await startWorker();
  const options = { body: t('product'), icon: 'icon-192.png', tag: code, data: { code, kind: 'turn' } };
  // The service worker takes the same lock to list the tray.
  await navigator.locks.request('tray', () => worker.showNotification(t('your-turn'), options));
}

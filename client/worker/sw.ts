// The service worker. It shows alerts while no page is open, and opens the site while there is no server.
import type { PushedAlert } from '@tabletop-tanks/shared/protocol/players';
import { closeAlertsOf, closeOutdated, openMatch, show, subjectOf } from './alerts';
import { answer, renewCopy } from './offline-copy';
import { renewSubscription } from './subscription';

declare const self: ServiceWorkerGlobalScope;

/** Sent by the page's `service-worker.ts` and `tray.ts`. */
type Message = 'renew' | 'close-outdated' | { readonly close: string };

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const alert = event.data.json() as PushedAlert;
  // Always keep the new alert: browsers unsubscribe a site whose pushes show nothing.
  event.waitUntil(show(alert).then(() => closeOutdated(alert.code)));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renewSubscription()));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openMatch(subjectOf(event.notification).code));
});

/** Caches on request and not on install, so that alerts still work when storage is full. */
async function renewAndReply(port: MessagePort | undefined): Promise<void> {
  const reply = (isReady: boolean) => (): void => port?.postMessage(isReady);
  await navigator.locks.request('offline-copy', renewCopy).then(reply(true), reply(false));
}

self.addEventListener('message', (event) => {
  const message = event.data as Message;
  if (message === 'renew') event.waitUntil(renewAndReply(event.ports[0]));
  else event.waitUntil(message === 'close-outdated' ? closeOutdated() : closeAlertsOf(message.close));
});

self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

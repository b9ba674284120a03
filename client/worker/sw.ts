// The service worker. It shows alerts while no page is open, and opens the site while there is no server.
import type { PushedAlert } from '@tabletop-tanks/shared';
import { openMatch, show } from './alerts';
import { answer, renewCopy } from './offline-copy';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushedAlert));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});

// The copy is made when a page asks, and not on installing, so that alerts work where there is no room for it.
self.addEventListener('message', (event) => {
  const reply = (isReady: boolean) => (): void => event.ports[0]?.postMessage(isReady);
  event.waitUntil(navigator.locks.request('offline-copy', renewCopy).then(reply(true), reply(false)));
});

self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

import { signal } from '@preact/signals';
import { timeoutSignal } from './timeout-signal';

const SERVER_TIMEOUT_MS = 3000;

/** Whether the service worker has cached the site for offline use. Null until it reports, or if there is no worker. */
export const offlineCopy = signal<'ready' | 'failed' | null>(null);

export function hasWorker(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

export async function hasOfflineCopy(): Promise<boolean> {
  if (!hasWorker()) return false;
  return caches.match(document.baseURI, { ignoreVary: true }).then(Boolean, () => false);
}

/** True if the server is unreachable and the site is running from its offline copy. */
export async function isRunningOffline(): Promise<boolean> {
  if (!(await hasOfflineCopy())) return false;
  return fetch('api/server', { cache: 'no-store', signal: timeoutSignal(SERVER_TIMEOUT_MS) }).then(
    ({ status }) => status >= 500,
    () => true,
  );
}

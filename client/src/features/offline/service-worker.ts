import { gameIds, gameName } from '../../games/registry';
import { api } from '../../data/net/api';
import { hasOfflineCopy, offlineCopy } from '../../data/net/offline';
import { language } from '../../data/language';

/** Lets the page's own downloads go first. */
const COPY_AFTER_MS = 3000;

/** A service worker cannot read the page's settings, so they are passed in its URL. */
export async function startWorker(): Promise<ServiceWorkerRegistration> {
  const names = gameIds.map((game) => [game, gameName(game)]);
  await navigator.serviceWorker.register(
    `sw.js?${new URLSearchParams([['language', language], ...names]).toString()}`,
  );
  return navigator.serviceWorker.ready;
}

function askForCopy({ active }: ServiceWorkerRegistration): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  active?.postMessage('renew', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data)));
}

async function renewOfflineCopy(): Promise<void> {
  // Offline, the worker for a new language cannot be fetched, but the running one still has its cache.
  if (await startWorker().then(askForCopy, hasOfflineCopy)) offlineCopy.value = 'ready';
  // Report a storage failure only if the server was reachable.
  else if ((await api.server()).ok) offlineCopy.value = 'failed';
}

export function keepOfflineCopy(): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator && window === top)
    setTimeout(() => void renewOfflineCopy(), COPY_AFTER_MS);
}

import { gameIds, gameName } from '../../games/registry';
import { api } from '../../data/net/api';
import { hasOfflineCopy, offlineCopy } from '../../data/net/offline';
import { language } from '../../data/language';

/** Lets the page's own downloads go first. */
const COPY_AFTER_MS = 3000;

/** A worker cannot read the page's settings, so its address carries what it needs of them. */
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
  // With no server, the worker of another language cannot be fetched. The one that is running still has its copy.
  if (await startWorker().then(askForCopy, hasOfflineCopy)) offlineCopy.value = 'ready';
  // The browser's storage is to blame only if there was a server to copy from.
  else if ((await api.server()).ok) offlineCopy.value = 'failed';
}

export function keepOfflineCopy(): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator && window === top)
    setTimeout(() => void renewOfflineCopy(), COPY_AFTER_MS);
}

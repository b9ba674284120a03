import { gameIds, gameName } from '../../games/registry';
import { offlineCopy } from '../../net/offline';
import { language } from '../../text/language';

/** A worker cannot read the page's settings, so its address carries what it needs of them. */
export async function startWorker(): Promise<ServiceWorkerRegistration> {
  const names = gameIds.map((game) => [game, gameName(game)]);
  await navigator.serviceWorker.register(
    `sw.js?${new URLSearchParams([['language', language], ...names]).toString()}`,
  );
  return navigator.serviceWorker.ready;
}

export async function renewOfflineCopy(): Promise<void> {
  const { active } = await startWorker();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<boolean>) => (offlineCopy.value = data ? 'ready' : 'failed');
  active?.postMessage('renew', [port2]);
}

import { offlineCopy } from '../../net/offline';

/** The page's own loads come first. */
const AFTER_MS = 3000;

export function keepOfflineCopy(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator) || window !== top) return;
  const renew = (): void =>
    void import('./service-worker')
      .then(({ renewOfflineCopy }) => renewOfflineCopy())
      .catch(() => (offlineCopy.value = 'failed'));
  setTimeout(renew, AFTER_MS);
}

import { noop } from 'es-toolkit';

/** The page's own loads come first. */
const AFTER_MS = 3000;

export function keepOfflineCopy(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator) || window !== top) return;
  const renew = (): void =>
    void import('./service-worker').then(({ renewOfflineCopy }) => renewOfflineCopy(), noop);
  setTimeout(renew, AFTER_MS);
}

// Closes this site's notifications. The service worker does the work, to keep the script on every page small.

function withWorker(use: (registration: ServiceWorkerRegistration) => unknown): void {
  if (!('serviceWorker' in navigator && 'Notification' in window) || Notification.permission !== 'granted')
    return;
  navigator.serviceWorker
    .getRegistration()
    .then((registration) => registration && use(registration))
    .catch(console.error);
}

export function closeAlertsOf(code: string): void {
  withWorker(({ active }) => active?.postMessage({ close: code }));
}

/** Closes "your turn" notifications for moves that have since been made, on any device. */
export function closeOutdatedAlerts(): void {
  withWorker(({ active }) => active?.postMessage('close-outdated'));
}

/** Call after signing out, or the push subscription could be reused for the next player who signs in. */
export function stopAlertsAfterSignOut(): void {
  closeOutdatedAlerts();
  withWorker(async ({ pushManager }) => (await pushManager.getSubscription())?.unsubscribe());
}

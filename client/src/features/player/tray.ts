// Closes this site's notifications. Every page loads this, so the work is left to the service worker.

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

/** Closes the alerts that ask for a move which has been made since, on any device. */
export function closeOutdatedAlerts(): void {
  withWorker(({ active }) => active?.postMessage('close-outdated'));
}

/** After signing out. A subscription that stayed could be renewed for whoever signs in next. */
export function leaveAlerts(): void {
  closeOutdatedAlerts();
  withWorker(async ({ pushManager }) => (await pushManager.getSubscription())?.unsubscribe());
}

declare const self: ServiceWorkerGlobalScope;

const ROUTE = 'api/me/push';

/** Gives the server this device's new push address. If that fails, the next page to open does it. */
export async function renewSubscription(): Promise<void> {
  const known = await fetch(ROUTE);
  if (!known.ok) return;
  const { publicKey } = (await known.json()) as { publicKey: string };
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  await fetch(ROUTE, {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(subscription),
  });
}

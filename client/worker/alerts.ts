import type { AlertKind, InboxMatch, PushedAlert } from '@tabletop-tanks/shared';
import { withTimeout } from 'es-toolkit';
import { WORDS } from './words';

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;
/** These report what has happened. Every other kind asks the player to act. */
const REPORTS: readonly AlertKind[] = ['start', 'end'];

/** The page puts its language, and its name for each game, in this script's address. */
const settings = new URL(self.location.href).searchParams;
const [language, words] = Object.entries(WORDS).find(([known]) => known === settings.get('language')) ?? [
  'en',
  WORDS.en,
];

/** Chromium loses a notification if the tray is listed while it is being shown, so pages and the worker take turns. */
async function withTray(use: (shown: Notification[]) => Promise<void> | void): Promise<void> {
  await navigator.locks.request('tray', async () => use(await self.registration.getNotifications()));
}

/** Safari ignores `tag`, so a notification's `data` has its match too. Those shown by version 0.1.0 have no data. */
export function subjectOf({ data, tag }: Notification): Pick<PushedAlert, 'code' | 'kind'> {
  return (data as Pick<PushedAlert, 'code' | 'kind'> | null) ?? { code: tag, kind: 'turn' };
}

function closeAmong(shown: readonly Notification[], code: string): void {
  for (const notification of shown) if (subjectOf(notification).code === code) notification.close();
}

export function show({ kind, code, game, title, names, result, isLastChance }: PushedAlert): Promise<void> {
  const people = new Intl.ListFormat(language).format(names.map((name) => `\u2068${name}\u2069`));
  const match = [settings.get(game) ?? title, people].filter(Boolean).join(' · ');
  // Without `renotify`, an alert that replaces the last of its match would make no sound.
  const options = {
    body: isLastChance ? `${words.lastChance}\n${match}` : match,
    icon: 'icon-192.png',
    lang: language,
    tag: code,
    data: { code, kind },
    renotify: true,
  };
  return withTray((shown) => {
    closeAmong(shown, code);
    return self.registration.showNotification(words[kind === 'end' ? (result ?? kind) : kind], options);
  });
}

export function closeAlertsOf(code: string): Promise<void> {
  return withTray((shown) => closeAmong(shown, code));
}

/** The codes of the matches that wait for this device's player. Rejects if the server does not say. */
async function awaitingMatches(): Promise<string[]> {
  const reply = await fetch('api/me/matches?limit=100');
  if (reply.status === 401) return [];
  if (!reply.ok) throw new Error(`The inbox answered ${reply.status}`);
  return ((await reply.json()) as InboxMatch[]).filter(({ yourTurn }) => yourTurn).map(({ code }) => code);
}

/** Closes the alerts that ask for a move which has been made since, on any device. `keep` is a match to leave alone. */
export function closeOutdated(keep?: string): Promise<void> {
  return withTray(async (shown) => {
    const requests = shown
      .map(subjectOf)
      .filter(({ code, kind }) => code !== keep && !REPORTS.includes(kind));
    if (requests.length === 0) return;
    const awaiting = await withTimeout(awaitingMatches, PATIENCE_MS).catch(() => null);
    for (const { code } of requests) if (awaiting?.includes(code) === false) closeAmong(shown, code);
  });
}

export async function openMatch(code: string): Promise<void> {
  const address = new URL(`m/${code}`, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open ? open.focus() : self.clients.openWindow(address));
}

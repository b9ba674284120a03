import type { InboxMatch } from '@tabletop-tanks/shared/player/views';
import type { AlertKind, PushedAlert } from '@tabletop-tanks/shared/protocol/players';
import { withTimeout } from 'es-toolkit';
import { WORDS } from './words';

declare const self: ServiceWorkerGlobalScope;

const SERVER_TIMEOUT_MS = 3000;
/** Alerts that only inform. Every other kind asks the player to act. */
const REPORTS: readonly AlertKind[] = ['start', 'end'];

/** The page passes its language and the games' names in this script's URL. */
const settings = new URL(self.location.href).searchParams;
const [language, words] = Object.entries(WORDS).find(([known]) => known === settings.get('language')) ?? [
  'en',
  WORDS.en,
];

/** Takes a lock, because Chromium loses a notification that is listed while it is being shown. */
async function withTray(use: (shown: Notification[]) => Promise<void> | void): Promise<void> {
  await navigator.locks.request('tray', async () => use(await self.registration.getNotifications()));
}

/** Safari ignores `tag`, so `data` holds the match too. Notifications from version 0.1.0 have no `data`. */
export function subjectOf({ data, tag }: Notification): Pick<PushedAlert, 'code' | 'kind'> {
  return (data as Pick<PushedAlert, 'code' | 'kind'> | null) ?? { code: tag, kind: 'turn' };
}

function closeAmong(shown: readonly Notification[], code: string): void {
  for (const notification of shown) if (subjectOf(notification).code === code) notification.close();
}

export function show({ kind, code, game, title, names, result, isLastChance }: PushedAlert): Promise<void> {
  const people = new Intl.ListFormat(language).format(names.map((name) => `\u2068${name}\u2069`));
  const match = [settings.get(game) ?? title, people].filter(Boolean).join(' · ');
  // Without `renotify`, an alert that replaces an earlier one makes no sound.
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

/** The codes of the matches where it is this player's turn. Rejects if the request fails. */
async function awaitingMatches(): Promise<string[]> {
  const reply = await fetch('api/me/matches?limit=100');
  if (reply.status === 401) return [];
  if (!reply.ok) throw new Error(`The inbox answered ${reply.status}`);
  return ((await reply.json()) as InboxMatch[]).filter(({ yourTurn }) => yourTurn).map(({ code }) => code);
}

/** Closes alerts for turns that have since been played on any device, except those of the match `keep`. */
export function closeOutdated(keep?: string): Promise<void> {
  return withTray(async (shown) => {
    const requests = shown
      .map(subjectOf)
      .filter(({ code, kind }) => code !== keep && !REPORTS.includes(kind));
    if (requests.length === 0) return;
    const awaiting = await withTimeout(awaitingMatches, SERVER_TIMEOUT_MS).catch(() => null);
    for (const { code } of requests) if (awaiting?.includes(code) === false) closeAmong(shown, code);
  });
}

export async function openMatch(code: string): Promise<void> {
  const address = new URL(`m/${code}`, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open ? open.focus() : self.clients.openWindow(address));
}

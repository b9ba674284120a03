import type { PushedAlert } from '@tabletop-tanks/shared';
import { WORDS } from './words';

declare const self: ServiceWorkerGlobalScope;

/** The page puts its language, and its name for each game, in this script's address. */
const settings = new URL(self.location.href).searchParams;
const [language, words] = Object.entries(WORDS).find(([known]) => known === settings.get('language')) ?? [
  'en',
  WORDS.en,
];

export function show({ kind, code, game, title, names, result }: PushedAlert): Promise<void> {
  const people = new Intl.ListFormat(language).format(names.map((name) => `\u2068${name}\u2069`));
  // Without `renotify`, an alert that replaces the last of its match would make no sound.
  const options = {
    body: [settings.get(game) ?? title, people].filter(Boolean).join(' · '),
    icon: 'icon-192.png',
    lang: language,
    tag: code,
    renotify: true,
  };
  return self.registration.showNotification(words[kind === 'end' ? (result ?? kind) : kind], options);
}

export async function openMatch(code: string): Promise<void> {
  const address = new URL(`m/${code}`, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open ? open.focus() : self.clients.openWindow(address));
}

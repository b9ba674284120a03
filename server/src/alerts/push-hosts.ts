/** The push services of Chromium browsers, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

/**
 * The allow-list entry that a push URL matches, or null if the URL is not allowed. Any user can submit a URL, so this
 * stops them from making the server post to arbitrary hosts. The port must match too.
 */
export function pushServiceOf(address: string, moreHosts: readonly string[]): string | null {
  if (!URL.canParse(address)) return null;
  const { protocol, host, username, password } = new URL(address);
  if (protocol !== 'https:' || username + password !== '') return null;
  const isKnown = (known: string): boolean =>
    known.startsWith('*.') ? host.endsWith(known.slice(1)) : host === known;
  return [...KNOWN_HOSTS, ...moreHosts].find(isKnown) ?? null;
}

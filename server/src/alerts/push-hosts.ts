/** The push services of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

/**
 * The entry of the list that the address falls under, or null if nothing may be sent there. A push address comes from a
 * stranger, and must not aim this server at anything else. A host counts with its port.
 */
export function pushServiceOf(address: string, moreHosts: readonly string[]): string | null {
  if (!URL.canParse(address)) return null;
  const { protocol, host, username, password } = new URL(address);
  if (protocol !== 'https:' || username + password !== '') return null;
  const isKnown = (known: string): boolean =>
    known.startsWith('*.') ? host.endsWith(known.slice(1)) : host === known;
  return [...KNOWN_HOSTS, ...moreHosts].find(isKnown) ?? null;
}

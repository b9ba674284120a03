/** The push services of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

/** A push address comes from a stranger, and must not aim this server at anything else. A host counts with its port. */
export function isPushAddress(address: string, moreHosts: readonly string[]): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, host, username, password } = new URL(address);
  const isKnown = (known: string): boolean =>
    known.startsWith('*.') ? host.endsWith(known.slice(1)) : host === known;
  return protocol === 'https:' && username + password === '' && [...KNOWN_HOSTS, ...moreHosts].some(isKnown);
}

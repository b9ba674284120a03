// The contact address sent to push services. Apple rejects a push unless the contact has a public domain.
import * as z from 'zod';

const NO_CONTACT = 'mailto:nobody@example.org';
const PRIVATE_DOMAIN =
  /\.(arpa|corp|example|home|homelab|internal|intranet|invalid|lan|local|localdomain|localhost|private|test)$/i;

/** Whether the address is a `mailto:` or `https:` URL at a public domain. */
export function isPushContact(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, pathname } = new URL(address);
  const isMailbox = protocol === 'mailto:' && z.email().safeParse(pathname).success;
  if (!isMailbox && protocol !== 'https:') return false;
  const domain = isMailbox ? pathname.slice(pathname.indexOf('@') + 1) : hostname;
  return z.regexes.domain.test(domain) && !PRIVATE_DOMAIN.test(domain);
}

export function pushContactOf(settings: { PUSH_CONTACT?: string; PUBLIC_URL?: string }): string {
  return [settings.PUSH_CONTACT, settings.PUBLIC_URL].find((one) => one && isPushContact(one)) ?? NO_CONTACT;
}

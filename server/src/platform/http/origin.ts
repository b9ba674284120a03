import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings';

/** The site of the page that sent a request. Programs send none. */
export function originOf({ headers: { origin } }: IncomingMessage): URL | null {
  return origin !== undefined && URL.canParse(origin) ? new URL(origin) : null;
}

/**
 * A proxy may pass on the host's name without its port, so a page on any port of that host would seem to be ours.
 * Only ours can send JSON as such: for any other the browser first asks leave, and this server never gives it.
 */
function isOwnJson({ method, headers }: IncomingMessage): boolean {
  return (
    method !== 'GET' &&
    headers['sec-fetch-site'] === undefined &&
    /^application\/json\s*(;[^,]*)?$/i.test(headers['content-type'] ?? '')
  );
}

/** Programs send no Origin. A browser's must be this site, under the name that it was reached by. */
export function isAllowedOrigin(request: IncomingMessage, { PUBLIC_URL }: Settings): boolean {
  const { headers } = request;
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  const origin = originOf(request);
  if (!origin) return false;
  const reachedBy = [headers.host, headers['x-forwarded-host']];
  return (
    reachedBy.includes(origin.host) ||
    (PUBLIC_URL !== undefined && origin.host === new URL(PUBLIC_URL).host) ||
    (reachedBy.includes(origin.hostname) && isOwnJson(request))
  );
}

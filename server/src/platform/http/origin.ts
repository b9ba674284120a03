import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings';

/** The request's Origin header as a URL. Only browsers send one. */
export function originOf({ headers: { origin } }: IncomingMessage): URL | null {
  return origin !== undefined && URL.canParse(origin) ? new URL(origin) : null;
}

/**
 * A proxy may strip the port from Host, which makes pages on any port of that host look like ours. A JSON content type
 * proves that the page is ours: any other origin would need a CORS preflight, which this server never approves.
 */
function isOwnJson({ method, headers }: IncomingMessage): boolean {
  return (
    method !== 'GET' &&
    headers['sec-fetch-site'] === undefined &&
    /^application\/json\s*(;[^,]*)?$/i.test(headers['content-type'] ?? '')
  );
}

/** Allows a request with no Origin (an API client's), or whose Origin matches the requested host or PUBLIC_URL. */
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

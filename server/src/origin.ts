import type { IncomingMessage } from 'node:http';
import type { Settings } from './settings';

/** Programs send no Origin. A browser's must be this site, under the name that it was reached by. */
export function isAllowedOrigin({ headers }: IncomingMessage, { PUBLIC_URL }: Settings): boolean {
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host } = new URL(headers.origin);
  return (
    host === headers.host ||
    host === headers['x-forwarded-host'] ||
    (PUBLIC_URL !== undefined && host === new URL(PUBLIC_URL).host)
  );
}

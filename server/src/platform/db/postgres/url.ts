import pg from 'pg';
import { causeOf } from '../../operator-error';

/** PostgreSQL's code for a connection that `pg_hba.conf` does not allow. */
const NOT_ALLOWED = '28000';

/** What to add to an address so that pg takes its TLS parameters as psql does. The last of a name counts. */
function overrides(given: URLSearchParams): string | null {
  const [mode, authority] = [given.get('sslmode'), given.get('sslrootcert')];
  if (mode && given.get('host')?.startsWith('/')) return 'sslmode=disable';
  if (authority === 'system') return 'sslmode=verify-full&sslrootcert=';
  // Anyone can get a certificate from a public authority, so the name must be checked too.
  if (mode === 'verify-ca' && !authority) return 'sslmode=verify-full';
  return mode === 'prefer' || mode === 'require' || mode === 'verify-ca' ? 'uselibpqcompat=true' : null;
}

const parametersOf = (url: string): URLSearchParams => new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
const withParameters = (url: string, added: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}${added}`;

/** Left alone, pg takes every `sslmode` that encrypts for `verify-full`, and asks for TLS even on a local socket. */
function withPsqlTls(url: string): string {
  const added = overrides(parametersOf(url));
  return added ? withParameters(url, added) : url;
}

/** Only a server that declines TLS counts. Any other failure comes again on the connections that follow. */
async function declinesTls(connectionString: string, waitMs: number): Promise<boolean> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: waitMs }).on(
    'error',
    () => undefined,
  );
  try {
    await client.connect();
    return false;
  } catch (error) {
    return error instanceof pg.DatabaseError
      ? error.code === NOT_ALLOWED
      : causeOf(error).includes('does not support SSL');
  } finally {
    void client.end();
  }
}

/**
 * Gives the address to connect by. As with psql, `sslmode` is `prefer` unless one is given: encrypted if the server offers
 * that, and plain if not. pg by itself would not encrypt without a mode, and would not fall back under `prefer`.
 */
export async function negotiateTls(url: string, waitMs: number): Promise<string> {
  const given = parametersOf(url);
  const isUnstated = ![...given.keys()].some((name) => name.startsWith('ssl'));
  const mode = isUnstated ? (process.env.PGSSLMODE ?? 'prefer') : given.get('sslmode');
  if (mode !== 'prefer') return withPsqlTls(url);
  const encrypted = withPsqlTls(withParameters(url, 'sslmode=prefer'));
  return (await declinesTls(encrypted, waitMs)) ? withParameters(url, 'sslmode=disable') : encrypted;
}

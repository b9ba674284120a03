import pg from 'pg';
import { causeOf } from '../../operator-error';

/** PostgreSQL's code for a connection that `pg_hba.conf` does not allow. */
const NOT_ALLOWED = '28000';

/** Parameters to append so that pg treats the TLS settings as psql does. The last duplicate wins. */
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

/** By default, pg treats every encrypting `sslmode` as `verify-full`, and asks for TLS on a local socket. */
function withPsqlTls(url: string): string {
  const added = overrides(parametersOf(url));
  return added ? withParameters(url, added) : url;
}

/** True only if the server refuses TLS. Any other failure will recur on the real connections. */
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
 * Gives the URL to connect with. As in psql, `sslmode` defaults to `prefer`: TLS if the server offers it, else
 * plain. By itself, pg would not encrypt without a mode, and would not fall back under `prefer`.
 */
export async function negotiateTls(url: string, waitMs: number): Promise<string> {
  const given = parametersOf(url);
  const isUnstated = ![...given.keys()].some((name) => name.startsWith('ssl'));
  const mode = isUnstated ? (process.env.PGSSLMODE ?? 'prefer') : given.get('sslmode');
  if (mode !== 'prefer') return withPsqlTls(url);
  const encrypted = withPsqlTls(withParameters(url, 'sslmode=prefer'));
  return (await declinesTls(encrypted, waitMs)) ? withParameters(url, 'sslmode=disable') : encrypted;
}

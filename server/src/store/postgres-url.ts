/** What to add to an address so that pg takes its TLS parameters as psql does. The last of a name counts. */
function overrides(given: URLSearchParams): string | null {
  const [mode, authority] = [given.get('sslmode'), given.get('sslrootcert')];
  if (mode && given.get('host')?.startsWith('/')) return 'sslmode=disable';
  if (authority === 'system') return 'sslmode=verify-full&sslrootcert=';
  // Anyone can get a certificate from a public authority, so the name must be checked too.
  if (mode === 'verify-ca' && !authority) return 'sslmode=verify-full';
  return mode === 'prefer' || mode === 'require' || mode === 'verify-ca' ? 'uselibpqcompat=true' : null;
}

/** Left alone, pg takes every `sslmode` that encrypts for `verify-full`, and asks for TLS even on a local socket. */
export function withPsqlTls(url: string): string {
  const added = overrides(new URLSearchParams(/\?(.*)/.exec(url)?.[1]));
  return added ? `${url}&${added}` : url;
}

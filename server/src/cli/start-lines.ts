// The messages printed when the server starts.
import { isLoopback, lanUrl } from '../platform/http/addresses';
import type { Settings } from '../platform/settings';

/** The server's addresses and its main settings. */
export function startLines(settings: Settings, port: number): string[] {
  const { HOST, PUBLIC_URL, BASE_PATH, DATA_DIR, DATABASE_URL, BACKUP_DIR, BACKUPS_KEPT } = settings;
  const lan = lanUrl(HOST, port);
  const isOnLocalhost = HOST === undefined || HOST === '0.0.0.0' || HOST === '::' || isLoopback(HOST);
  const postgres = settings.REDIS_URL ? 'PostgreSQL, shared by a cluster' : 'PostgreSQL';
  return [
    'Tabletop Tanks is running.',
    isOnLocalhost && `  On this machine:  http://localhost:${port}${BASE_PATH}`,
    lan && `  On your network:  ${lan}${BASE_PATH}`,
    PUBLIC_URL && `  Invites point to: ${PUBLIC_URL}`,
    `  Matches are kept in ${DATABASE_URL ? postgres : `${DATA_DIR} (SQLite)`}`,
    `  Password:         ${settings.CREATE_PASSWORD ? 'needed to create a match' : 'none, so anyone can create a match (CREATE_PASSWORD)'}`,
    `  Public lists:     ${settings.PUBLIC_LISTS ? 'on' : 'off'}`,
    `  Backups:          ${BACKUP_DIR ? `daily in ${BACKUP_DIR}, keeping ${BACKUPS_KEPT}` : 'off (BACKUP_DIR)'}`,
  ].filter((line) => typeof line === 'string');
}

const WITHOUT_SECRET = {
  CREATE_PASSWORD: 'anyone can create a match',
  METRICS_TOKEN: 'only this machine can read /metrics',
};

/** Compose and shells expand a value like `$ecret` to nothing, which would silently turn the protection off. */
export function emptySecretWarnings(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(WITHOUT_SECRET)
    .filter(([name]) => env[name] === '')
    .map(
      ([name, effect]) =>
        `WARNING: ${name} is set but empty, so ${effect}. If its value has a $, put it in single quotes: ${name}='…'`,
    );
}

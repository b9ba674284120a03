import type { MatchPorts } from '@tabletop-tanks/shared/match';
import type { Logger } from 'pino';
import type { Database } from './db/database';
import type { DeviceDirectory } from './db/devices';
import type { Metrics } from './metrics';
import type { ServiceTime } from './service-time';
import type { Settings } from './settings';

/** What every feature is given. Each feature extends it with its own stores, and `app/services.ts` makes them all. */
export interface Platform extends Pick<MatchPorts, 'games' | 'entropy'> {
  readonly settings: Settings;
  readonly db: Database;
  readonly devices: DeviceDirectory;
  readonly time: ServiceTime;
  readonly meter: Metrics;
  readonly log: Logger;
}

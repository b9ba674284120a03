import type { MatchPorts } from '@tabletop-tanks/shared/match/ports';
import type { Logger } from 'pino';
import type { Database } from './db/database';
import type { DeviceDirectory } from './db/devices';
import type { Metrics } from './metrics';
import type { ServiceTime } from './service-time';
import type { Settings } from './settings';

/** The services that all features share. Each feature extends this with its stores: see `app/services.ts`. */
export interface Platform extends Pick<MatchPorts, 'games' | 'entropy'> {
  readonly settings: Settings;
  readonly db: Database;
  readonly devices: DeviceDirectory;
  readonly time: ServiceTime;
  readonly meter: Metrics;
  readonly log: Logger;
}

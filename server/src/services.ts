import type { Logger } from 'pino';
import type { Settings } from './settings';
import type { MatchStore } from './store/match-store';
import type { ServiceTime } from './service-time';
import type { Metrics } from './metrics';

/** What every part of a running server is handed. */
export interface Services {
  readonly settings: Settings;
  readonly store: MatchStore;
  readonly time: ServiceTime;
  readonly metrics: Metrics;
  readonly log: Logger;
}

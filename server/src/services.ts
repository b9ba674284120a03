import type { Logger } from 'pino';
import type { BotPool } from './bots/pool';
import type { Metrics } from './metrics';
import type { ServiceTime } from './service-time';
import type { Settings } from './settings';
import type { MatchStore } from './store/match-store';

/** What every part of a running server is handed. */
export interface Services {
  readonly settings: Settings;
  readonly store: MatchStore;
  readonly bots: BotPool;
  readonly time: ServiceTime;
  readonly metrics: Metrics;
  readonly log: Logger;
}

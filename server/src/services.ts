import type { Logger } from 'pino';
import type { Settings } from './settings';
import type { MatchStore } from './store/match-store';

/** What every part of a running server is handed. */
export interface Services {
  readonly settings: Settings;
  readonly store: MatchStore;
  readonly log: Logger;
}

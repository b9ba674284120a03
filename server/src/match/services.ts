import type { MatchPorts } from '@tabletop-tanks/shared/match/ports';
import type { Platform } from '../platform/services';
import type { BotPool } from './bots/pool';
import type { SqlMatchStore } from './store/matches';

/** The server's implementation of a match's ports. */
export interface MatchServices extends Platform, Pick<MatchPorts, 'limits'> {
  readonly store: SqlMatchStore;
  readonly bots: BotPool;
}

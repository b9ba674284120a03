import type { MatchPorts } from '@tabletop-tanks/shared/match';
import type { Platform } from '../platform/services';
import type { BotPool } from './bots/pool';
import type { SqlMatchStore } from './store/matches';

/** A match's ports, as the server fills them. */
export interface MatchServices extends Platform, Pick<MatchPorts, 'limits'> {
  readonly store: SqlMatchStore;
  readonly bots: BotPool;
}

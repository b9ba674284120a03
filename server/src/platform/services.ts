import { randomBytes } from 'node:crypto';
import { games } from '@tabletop-tanks/shared/games';
import type { MatchPorts } from '@tabletop-tanks/shared/match';
import type { Logger } from 'pino';
import { BotPool } from '../match/bots/pool';
import { createMetrics, type Metrics } from './metrics';
import { ServiceTime } from './service-time';
import type { Settings } from './settings';
import type { SqlStore } from '../match/store/matches';

/** What every part of a running server is handed: a match's ports as the server fills them, and its own settings. */
export interface Services extends MatchPorts {
  readonly settings: Settings;
  readonly store: SqlStore;
  readonly time: ServiceTime;
  readonly meter: Metrics;
  readonly bots: BotPool;
  readonly log: Logger;
}

export async function startServices(settings: Settings, store: SqlStore, log: Logger): Promise<Services> {
  const meter = createMetrics();
  return {
    settings,
    store,
    log,
    games,
    time: await ServiceTime.resume(store),
    entropy: randomBytes,
    bots: new BotPool(settings, meter, log),
    meter,
    limits: {
      absentSeconds: settings.ABSENT_SECONDS,
      botPaceMs: settings.BOT_PACE_MS,
      maxBotMatches: settings.MAX_BOT_MATCHES,
    },
  };
}

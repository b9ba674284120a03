// The composition root: creates every feature's stores and connects the features to each other.
import { randomBytes } from 'node:crypto';
import { games } from '@tabletop-tanks/shared/games';
import type { Logger } from 'pino';
import type { AlertServices } from '../alerts/services';
import { AlertStore } from '../alerts/store';
import type { ClubServices } from '../club/services';
import { SqlClubStore } from '../club/store/clubs';
import { memberships } from '../club/store/membership';
import { BotPool } from '../match/bots/pool';
import { SqlMatchStore } from '../match/store/matches';
import type { Database } from '../platform/db/database';
import { DeviceDirectory } from '../platform/db/devices';
import { createMetrics } from '../platform/metrics';
import { ServiceTime } from '../platform/service-time';
import type { Settings } from '../platform/settings';
import { createPlayerStores, type PlayerStores } from '../player/store';

export interface Services extends ClubServices, AlertServices {}

export type Stores = PlayerStores & Pick<Services, 'db' | 'devices' | 'store' | 'clubs' | 'alerts'>;

/** Creates only the stores, which is all that the command-line tools need. */
export function createStores(db: Database, hasWebhook = false): Stores {
  const devices = new DeviceDirectory(db);
  const playerStores = createPlayerStores(db, memberships);
  const clubs = new SqlClubStore(db, hasWebhook);
  const store = new SqlMatchStore(db, hasWebhook, { devices, friends: playerStores.friends, clubs });
  return { ...playerStores, db, devices, store, clubs, alerts: new AlertStore(db) };
}

export async function startServices(settings: Settings, db: Database, log: Logger): Promise<Services> {
  const meter = createMetrics();
  return {
    ...createStores(db, settings.ALERT_WEBHOOK !== undefined),
    settings,
    log,
    games,
    meter,
    time: await ServiceTime.resume(db),
    entropy: randomBytes,
    bots: new BotPool(settings, meter, log),
    limits: {
      absentSeconds: settings.ABSENT_SECONDS,
      botPaceMs: settings.BOT_PACE_MS,
      maxBotMatches: settings.MAX_BOT_MATCHES,
    },
  };
}

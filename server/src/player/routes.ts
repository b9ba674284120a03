import { ok } from '@tabletop-tanks/shared';
import { playerRoutes, playerStatuses } from '@tabletop-tanks/shared/player/routes';
import type { Router } from 'express';
import type { LiveRooms } from '../platform/colyseus/live-room';
import { byDevice, playerGuards } from '../platform/http/auth';
import { perDay, perMinute } from '../platform/http/guards';
import { featureRouter } from '../platform/http/router';
import type { ExportSources } from './personal-data';
import type { PlayerServices } from './services';
import { keptHandlers } from './routes/kept';
import { meHandlers } from './routes/me';
import { signInHandlers } from './routes/sign-in';

const EXPORTS_PER_MINUTE = 10;

export function playerRouter(services: PlayerServices & ExportSources, inboxes: LiveRooms): Router {
  return featureRouter(services, {
    routes: playerRoutes,
    statuses: playerStatuses,
    guards: playerGuards(services),
    limits: {
      create: [perDay(services.settings.PLAYERS_PER_DAY, 'too-many-players')],
      joinInbox: [perMinute(services.settings.JOINS_PER_MINUTE)],
      export: [perMinute(EXPORTS_PER_MINUTE, { keyGenerator: byDevice(services) })],
    },
    handlers: {
      ...signInHandlers(services),
      ...meHandlers(services),
      ...keptHandlers(services),
      joinInbox: async ({ player: { id, device }, request }) =>
        ok(await inboxes.reserveSeat(request, id, { player: { id, device } })),
    },
  });
}

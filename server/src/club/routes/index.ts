import { CHAT, phrase } from '@tabletop-tanks/shared';
import { clubCatalogue, clubRoutes, clubStatuses } from '@tabletop-tanks/shared/club';
import type { Router } from 'express';
import { byDevice } from '../../platform/http/auth';
import { perDay, perMinute, rateLimited } from '../../platform/http/guards';
import { featureRouter } from '../../platform/http/router';
import type { ClubServices } from '../services';
import { clubGuards } from './access';
import { memberHandlers } from './members';
import { playHandlers } from './play';
import { postHandlers } from './posts';
import { recordHandlers } from './record';
import { screenHandlers } from './screens';

export function clubRouter(services: ClubServices): Router {
  const { CREATES_PER_MINUTE, CREATES_PER_DAY, CLUBS_PER_DAY, PLAYER_REQUESTS_PER_MINUTE } =
    services.settings;
  const creating = [perMinute(CREATES_PER_MINUTE), perDay(CREATES_PER_DAY, 'too-many-creates')];
  const { burst: count, burstSeconds: seconds } = CHAT;
  return featureRouter(services, {
    routes: clubRoutes,
    statuses: clubStatuses,
    catalogue: clubCatalogue,
    guards: clubGuards(services),
    limits: {
      create: [perDay(CLUBS_PER_DAY, 'too-many-new-clubs', clubCatalogue)],
      openTable: creating,
      deal: creating,
      startEvent: creating,
      say: [
        rateLimited(phrase('chat-too-fast', { count, seconds }), {
          limit: count,
          windowMs: seconds * 1000,
          keyGenerator: byDevice(services),
          skipFailedRequests: true,
        }),
      ],
      newScreen: [perMinute(CREATES_PER_MINUTE)],
      ownScreen: [perMinute(PLAYER_REQUESTS_PER_MINUTE)],
    },
    handlers: {
      ...memberHandlers(services),
      ...playHandlers(services),
      ...postHandlers(services),
      ...recordHandlers(services),
      ...screenHandlers(services),
    },
  });
}

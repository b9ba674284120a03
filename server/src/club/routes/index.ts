// Everything under /api/clubs.
import { Router } from 'express';
import type { Services } from '../../platform/services';
import { byDevice } from '../../platform/http/auth';
import { ownJsonBody, perMinute } from '../../platform/http/guards';
import { Door } from './access';
import { memberRoutes } from './members';
import { playRoutes } from './play';
import { postRoutes } from './posts';
import { recordRoutes } from './record';
import { screenRoutes } from './screens';

export function clubRoutes(services: Services): Router {
  const door = new Door(services);
  return Router().use(
    perMinute(services.settings.PLAYER_REQUESTS_PER_MINUTE, { keyGenerator: byDevice(services) }),
    ...ownJsonBody(services),
    ...[memberRoutes, playRoutes, postRoutes, recordRoutes, screenRoutes].map((routes) =>
      routes(services, door),
    ),
  );
}

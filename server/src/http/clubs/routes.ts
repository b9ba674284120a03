// Everything under /api/clubs.
import { Router } from 'express';
import type { Services } from '../../services';
import { byDevice } from '../caller';
import { ownJsonBody, perMinute } from '../guards';
import { Door } from './door';
import { memberRoutes } from './member-routes';
import { playRoutes } from './play-routes';
import { postRoutes } from './post-routes';
import { recordRoutes } from './record-routes';
import { screenRoutes } from './screen-routes';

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

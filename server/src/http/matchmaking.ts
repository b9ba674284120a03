import { joinOptionsSchema, parse, phrase } from '@tabletop-tanks/shared';
import { Router } from 'express';
import { reservePlace } from '../rooms/directory';
import type { Services } from '../services';
import { sendRefusal } from './errors';
import { ownJsonBody, perMinute } from './guards';
import type { WithMatch } from './look-up';
import { barOn, identify } from '../match/audience';

/** The one route that the stock Colyseus client needs. Clients never create rooms. */
export function matchmakingRoutes({ settings }: Services, withMatch: WithMatch): Router {
  const router = Router();
  router.post(
    '/joinById/:code',
    perMinute(settings.JOINS_PER_MINUTE),
    ownJsonBody(settings),
    withMatch(async (record, request, response) => {
      const options = parse(joinOptionsSchema, request.body ?? {}, 'options');
      if (!options.ok) return sendRefusal(response, 400, options.error);
      const bar = barOn(record, identify(record, options.value));
      if (bar) return sendRefusal(response, 403, bar);
      response.json(
        await reservePlace(record.code, options.value, { headers: request.headers, ip: request.ip ?? '' }),
      );
    }),
  );
  router.use((_request, response) => sendRefusal(response, 400, phrase('join-by-code')));
  return router;
}

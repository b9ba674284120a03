import {
  createMatchSchema,
  findGame,
  parse,
  phrase,
  PROTOCOL_VERSION,
  type ServerInfo,
} from '@tabletop-tanks/shared';
import {
  admitsAnyone,
  joinRefusal,
  createMatch,
  identify,
  isOutsider,
  seatsOf,
  summarize,
  type MatchRecord,
  type Visitor,
} from '@tabletop-tanks/shared/match';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { setUpFor } from './bots/set-up';
import { resolveHostAndInvitees } from '../player/challenges';
import { checkLiveMatchLimit } from './room/directory';
import type { Services } from '../platform/services';
import { isFromThisMachine, lanUrl } from '../platform/http/addresses';
import { callerOf, refuseStranger, visitingPlayer } from '../platform/http/auth';
import { clubRoutes } from '../club/routes';
import { televisionRoutes } from '../club/routes/screens';
import { sendRefusal } from '../platform/http/errors';
import { bearerToken, ownJsonBody, perDay, perMinute } from '../platform/http/guards';
import { clubPassOf, type WithMatch } from './look-up';
import { meRoutes } from '../player/routes/me';
import { checkSecret } from '../platform/http/guesses';
import { playerRoutes } from '../player/routes/sign-in';
import { sendPrepared } from '../platform/http/prepared-body';
import { PublicList } from './public-list';
import { WatchCache, type View } from './watch-cache';

export function apiRoutes(services: Services, withMatch: WithMatch): Router {
  const { settings } = services;
  const watchCache = new WatchCache(services);
  const publicList = new PublicList(services, watchCache);
  const router = Router();

  router.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  router.use('/me', meRoutes(services));
  router.use('/clubs', clubRoutes(services));
  router.use('/screen', televisionRoutes(services));
  router.use(playerRoutes(services));

  router.get('/server', (request, response) => {
    const port = request.socket.localPort ?? settings.PORT;
    const lan = isFromThisMachine(request) ? lanUrl(settings.HOST, port) : null;
    const info: ServerInfo = {
      protocol: PROTOCOL_VERSION,
      publicUrl: settings.PUBLIC_URL ?? null,
      lanUrl: lan && lan + settings.BASE_PATH,
      needsPassword: settings.CREATE_PASSWORD !== undefined,
      hasPublicLists: settings.PUBLIC_LISTS,
    };
    response.json(info);
  });

  router.post(
    '/matches',
    perMinute(settings.CREATES_PER_MINUTE),
    perDay(settings.CREATES_PER_DAY, 'too-many-creates'),
    ownJsonBody(services),
    async (request: Request, response: Response) => {
      const body = parse(createMatchSchema, request.body, 'body');
      if (!body.ok) {
        sendRefusal(response, 400, body.error);
        return;
      }
      const password = { given: body.value.password, secret: settings.CREATE_PASSWORD };
      if (!checkSecret(services, response, password, phrase('wrong-password'))) return;
      const caller = await callerOf(services, request);
      // A header that is no player's is ignored, as it always was, unless a player is needed.
      if (!caller && body.value.reserved) {
        refuseStranger(response);
        return;
      }
      const company = await resolveHostAndInvitees(services, caller, body.value);
      if (!company.ok) {
        sendRefusal(response, company.error.code === 'too-many-challenges' ? 429 : 400, company.error);
        return;
      }
      const full = checkLiveMatchLimit(settings);
      if (full) {
        sendRefusal(response, 503, full);
        return;
      }
      const setUp = await setUpFor(services, body.value);
      const created = setUp.ok ? await createMatch(services, body.value, setUp.value, company.value) : setUp;
      if (created.ok) return void response.status(201).json(created.value);
      const module = findGame(services.games, body.value.game);
      sendRefusal(
        response,
        created.error.code === 'too-many-bot-matches' ? 503 : 400,
        created.error,
        module.ok ? module.value.catalogue : {},
      );
    },
  );

  router.get('/matches', async (request, response) =>
    sendPrepared(request, response, await publicList.body('list')),
  );
  router.get('/thumbnails', async (request, response) =>
    sendPrepared(request, response, await publicList.body('thumbnails')),
  );

  const visitorOf = async (record: MatchRecord, request: Request): Promise<Visitor> => {
    const token = bearerToken(request);
    const players = (await visitingPlayer(services, request))?.aliases;
    const pass = await clubPassOf(services, request, record);
    return identify(record, { token, hostToken: token, players, ...pass }, services.entropy);
  };

  router.get(
    '/matches/:code',
    withMatch(async (record, request, response) => {
      if (record.club && isOutsider(record, await visitorOf(record, request)))
        sendRefusal(response, 403, phrase('members-only'));
      else response.json(summarize(record));
    }),
  );

  router.get(
    '/matches/:code/seats',
    withMatch(async (record, request, response) => {
      const players = (await visitingPlayer(services, request))?.aliases;
      response.json(
        seatsOf(record, identify(record, { token: bearerToken(request), players }, services.entropy)),
      );
    }),
  );

  /** For routes that show the play. A seat's, a host's or a player's token opens a match that is closed to spectators. */
  const show = (view: View): RequestHandler =>
    withMatch(async (record, request, response) => {
      const isAnyone = bearerToken(request) === undefined && admitsAnyone(record);
      const bar = isAnyone ? null : joinRefusal(record, await visitorOf(record, request));
      if (bar) sendRefusal(response, 403, bar);
      else if (!record.header) sendRefusal(response, 409, phrase('not-started'));
      else sendPrepared(request, response, await watchCache.bodyOf(view, record, record.header));
    });
  router.get('/matches/:code/replay', show('replay'));
  router.get('/matches/:code/snapshot', show('snapshot'));

  return router;
}

import {
  createMatchSchema,
  findGame,
  parse,
  phrase,
  PROTOCOL_VERSION,
  type ListedMatch,
  type ServerInfo,
} from '@tabletop-tanks/shared';
import {
  barOn,
  createMatch,
  identify,
  readLog,
  replayOf,
  snapshotOf,
  summarize,
  type MatchRecord,
  type StoredLog,
} from '@tabletop-tanks/shared/match';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { checkLiveMatchLimit, spectatorCounts } from '../rooms/directory';
import { isSameSecret } from '../secrets';
import type { Services } from '../services';
import { isLoopback, lanUrl } from './addresses';
import { sendRefusal } from './errors';
import { bearerToken, createsPerDay, ownJsonBody, perMinute } from './guards';
import type { WithMatch } from './look-up';

const LIST_LENGTH = 50;
const LISTED_FOR_MS = 24 * 3_600_000;

export function apiRoutes(services: Services, withMatch: WithMatch): Router {
  const { store, settings } = services;
  const router = Router();

  router.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  router.get('/server', ({ socket, headers }, response) => {
    const isLocal = isLoopback(socket.remoteAddress ?? '') && headers['x-forwarded-for'] === undefined;
    const lan = isLocal ? lanUrl(settings.HOST, socket.localPort ?? settings.PORT) : null;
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
    createsPerDay(settings.CREATES_PER_DAY),
    ownJsonBody(services),
    async (request: Request, response: Response) => {
      const body = parse(createMatchSchema, request.body, 'body');
      if (!body.ok) {
        sendRefusal(response, 400, body.error);
        return;
      }
      if (
        settings.CREATE_PASSWORD !== undefined &&
        !isSameSecret(body.value.password, settings.CREATE_PASSWORD)
      ) {
        sendRefusal(response, 401, phrase('wrong-password'));
        return;
      }
      const full = checkLiveMatchLimit(settings);
      if (full) {
        sendRefusal(response, 503, full);
        return;
      }
      const created = await createMatch(services, body.value);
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

  router.get('/matches', async (_request, response) => {
    const records = settings.PUBLIC_LISTS
      ? await store.listPublic(Date.now() - LISTED_FOR_MS, LIST_LENGTH)
      : [];
    const audiences = await spectatorCounts();
    response.json(
      records.map((record): ListedMatch => ({
        ...summarize(record),
        spectators: audiences.get(record.code) ?? 0,
      })),
    );
  });

  router.get(
    '/matches/:code',
    withMatch((record, _request, response) => void response.json(summarize(record))),
  );

  /** For routes that show the play. A seat or host token opens a match that is closed to spectators. */
  const withLog = (present: (record: MatchRecord, log: StoredLog) => unknown): RequestHandler =>
    withMatch(async (record, request, response) => {
      const token = bearerToken(request);
      const bar = barOn(record, identify(record, { token, hostToken: token }, services.entropy));
      if (bar) sendRefusal(response, 403, bar);
      else if (!record.header) sendRefusal(response, 409, phrase('not-started'));
      else response.json(present(record, await readLog(services, record, record.header)));
    });

  router.get('/matches/:code/replay', withLog(replayOf));
  router.get(
    '/matches/:code/snapshot',
    withLog((record, { state }) => snapshotOf(record, state)),
  );

  return router;
}

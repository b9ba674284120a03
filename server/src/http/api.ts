import {
  createMatchSchema,
  parse,
  phrase,
  PROTOCOL_VERSION,
  REPLAY_VERSION,
  type Replay,
  type ServerInfo,
} from '@tabletop-tanks/shared';
import { findGame } from '@tabletop-tanks/shared/games';
import { Router, type Request, type Response } from 'express';
import { createMatch } from '../match/create';
import { summarize } from '../match/record';
import type { Services } from '../services';
import { isLoopback, lanUrl } from './addresses';
import { sendRefusal } from './errors';
import { ownJsonBody, perMinute } from './guards';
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

  router.get('/server', ({ socket }, response) => {
    const isLocal = isLoopback(socket.remoteAddress ?? '');
    const info: ServerInfo = {
      protocol: PROTOCOL_VERSION,
      publicUrl: settings.PUBLIC_URL ?? null,
      lanUrl: isLocal ? lanUrl(settings.HOST, socket.localPort ?? settings.PORT) : null,
    };
    response.json(info);
  });

  router.post(
    '/matches',
    perMinute(settings.CREATES_PER_MINUTE),
    ownJsonBody(settings),
    async (request: Request, response: Response) => {
      const body = parse(createMatchSchema, request.body, 'body');
      if (!body.ok) {
        sendRefusal(response, 400, body.error);
        return;
      }
      const created = await createMatch(services, body.value);
      if (created.ok) return void response.status(201).json(created.value);
      const module = findGame(body.value.game);
      sendRefusal(
        response,
        created.error.code === 'too-many-bot-matches' ? 503 : 400,
        created.error,
        module.ok ? module.value.catalogue : {},
      );
    },
  );

  router.get('/matches', async (_request, response) => {
    const records = await store.listPublic(Date.now() - LISTED_FOR_MS, LIST_LENGTH);
    response.json(records.map(summarize));
  });

  router.get(
    '/matches/:code',
    withMatch((record, _request, response) => void response.json(summarize(record))),
  );

  router.get(
    '/matches/:code/replay',
    withMatch(async (record, _request, response) => {
      const { header, phase, seed } = record;
      if (!header) return sendRefusal(response, 409, phrase('not-started'));
      const replay: Replay = {
        version: REPLAY_VERSION,
        header,
        entries: await store.entries(record),
        seed: phase === 'finished' ? seed : null,
      };
      response.json(replay);
    }),
  );

  return router;
}

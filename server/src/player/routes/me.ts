// Everything under /api/me.
import { PAIRING, personNameSchema, phrase } from '@tabletop-tanks/shared';
import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match';
import { type Request, type Response, Router } from 'express';
import * as z from 'zod';
import { ownClubs } from '../../club/views';
import { inBackground } from '../../platform/in-background';
import { finishDeletion, finishSignOuts } from '../leaving';
import { PLAYER_LIMITS } from '../limits';
import { exportOf, profileOf } from '../personal-data';
import { servedMatches } from '../../match/room/revise';
import { dropSignedOut } from '../../platform/colyseus/signed-out';
import type { Services } from '../../platform/services';
import type { SignedInPlayer } from '../store/players';
import {
  asPlayer,
  byDevice,
  callerOf,
  clearCookie,
  cookieToken,
  givenToken,
  refuseStranger,
  setCookie,
} from '../../platform/http/auth';
import { sendRefusal } from '../../platform/http/errors';
import { checked, ownJsonBody, perMinute } from '../../platform/http/guards';
import { inboxRoutes } from './inbox';
import { keptRoutes, sendWithThings } from './kept';
import { pushRoutes } from '../../alerts/routes';

const VISIT_NOTED_EVERY_MS = 3_600_000;
const EXPORTS_PER_MINUTE = 10;

const changeSchema = z.strictObject({ name: personNameSchema.optional(), announces: z.boolean().optional() });

export function meRoutes(services: Services): Router {
  const { store, settings, entropy } = services;
  const matches = servedMatches(services);
  const router = Router();
  const keyGenerator = byDevice(services);
  const signedIn = asPlayer.bind(null, services);
  router.use(perMinute(settings.PLAYER_REQUESTS_PER_MINUTE, { keyGenerator }));
  router.use('/kept', keptRoutes(services));
  router.use(ownJsonBody(services));
  router.use(inboxRoutes(services), pushRoutes(services));

  const welcome = (
    { id, name, device, seenAt }: SignedInPlayer,
    request: Request,
    response: Response,
  ): void => {
    const cookie = givenToken(request) ? undefined : cookieToken(request, settings);
    if (cookie) setCookie(response, settings, cookie);
    if (Math.abs(Date.now() - seenAt) > VISIT_NOTED_EVERY_MS)
      inBackground(services.log, store.players.noteVisit({ id, device }, services.time.now()));
    response.json({ id, name });
  };
  router.get('/', signedIn(welcome));

  // Every page asks, and on a first visit a 401 would show as an error in the browser's console.
  router.get('/if-any', async (request, response) => {
    const caller = await callerOf(services, request);
    if (caller) welcome(caller, request, response);
    else if (givenToken(request)) refuseStranger(response);
    else response.json(null);
  });

  router.get('/signed-out', async (request, response) => {
    const token = givenToken(request) ?? cookieToken(request, settings);
    const reason = token === undefined ? null : await store.signOuts.reasonFor(hashToken(token));
    response.json(reason && { reason });
  });

  router.patch(
    '/',
    signedIn(async (caller, request, response) => {
      const change = checked(changeSchema, request.body, response);
      if (!change) return;
      response.json(await store.players.update(caller, change));
    }),
  );

  router.delete(
    '/',
    signedIn(async (caller, _request, response) => {
      await store.players.startDeleting(caller);
      await dropSignedOut(services);
      await finishDeletion(store, matches, caller.id);
      clearCookie(response, settings);
      response.status(204).end();
    }),
  );

  router.get(
    '/profile',
    signedIn(async (caller, _request, response) => response.json(await profileOf(services, caller))),
  );

  router.get(
    '/clubs',
    signedIn(async (caller, { query: { watching } }, response) =>
      response.json(await ownClubs(services, caller, typeof watching === 'string' ? watching : undefined)),
    ),
  );

  router.get(
    '/export',
    perMinute(EXPORTS_PER_MINUTE, { keyGenerator }),
    signedIn(async (caller, _request, response) => {
      const exported = await exportOf(services, caller);
      await sendWithThings(services, response.attachment('tabletop-tanks-player.json'), {
        player: caller.id,
        rest: exported,
        field: 'kept',
      });
    }),
  );

  router.post(
    '/pairings',
    signedIn(async (caller, _request, response) => {
      const { devices: limit, pairingCodes } = PLAYER_LIMITS;
      if ((await store.players.devicesOf(caller)).length >= limit) {
        sendRefusal(response, 409, phrase('too-many-devices', { limit }));
        return;
      }
      const code = newCode(entropy, PAIRING.codeLength);
      await store.pairings.addCode(
        caller,
        hashToken(code),
        Date.now() + PAIRING.minutes * 60_000,
        pairingCodes,
      );
      response.status(201).json({ code });
    }),
  );

  router.post(
    '/recovery',
    signedIn(async (caller, _request, response) => {
      const code = newToken(entropy);
      await store.pairings.replaceRecovery(caller, hashToken(code));
      response.status(201).json({ code });
    }),
  );

  router.delete(
    '/devices/:device',
    signedIn(async (caller, { params }, response) => {
      if (!(await store.signOuts.add(caller, String(params.device)))) {
        sendRefusal(response, 404, phrase('no-such-device'));
        return;
      }
      await dropSignedOut(services);
      await finishSignOuts(store, matches, caller.id);
      if (params.device === caller.device) clearCookie(response, settings);
      response.status(204).end();
    }),
  );

  return router;
}

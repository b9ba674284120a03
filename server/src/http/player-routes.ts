// Becoming a player, and becoming the same one on another device.
import { PAIRING, parseCode, personNameSchema, phrase } from '@tabletop-tanks/shared';
import { hashToken } from '@tabletop-tanks/shared/match';
import { Router, type Request, type Response } from 'express';
import * as z from 'zod';
import { newDevice, newId } from '../players/devices';
import { PLAYER_LIMITS } from '../players/limits';
import { dropSignedOut } from '../rooms/signed-out';
import type { Services } from '../services';
import { callerOf, cookieToken, givenToken, refuseStranger, setCookie } from './caller';
import { sendRefusal } from './errors';
import { checked, ownJsonBody, perDay, perMinute } from './guards';

const newPlayerSchema = z.strictObject({ name: personNameSchema });
const codeSchema = z.strictObject({ code: z.string().max(200) });

/** A short code is read as a person may type it. A recovery link's is taken as it is. */
const hashOfCode = (code: string): string => hashToken(parseCode(code, PAIRING.codeLength) ?? code.trim());

export function playerRoutes(services: Services): Router {
  const { store, settings } = services;
  const router = Router();
  const guessing = [
    perMinute(settings.MISSES_PER_MINUTE, { skipSuccessfulRequests: true }),
    ...ownJsonBody(services),
  ];

  router.post(
    '/players',
    perDay(settings.PLAYERS_PER_DAY, 'too-many-players'),
    ownJsonBody(services),
    async (request: Request, response: Response) => {
      const body = checked(newPlayerSchema, request.body, response);
      if (!body) return;
      // A second tab must not replace the player that the first has just made. A program's cookie jar is no tab.
      const cookie = request.get('Origin') && cookieToken(request, settings);
      const known = cookie && (await store.players.callerWith(hashToken(cookie)));
      if (known) return void response.json({ id: known.id });
      const [id, { device, token }] = [newId(services), newDevice(services, request.get('User-Agent'))];
      await store.players.create({ id, name: body.name }, device);
      setCookie(response, settings, token);
      response.status(201).json({ id, token });
    },
  );

  router.post('/pairings/preview', guessing, async (request: Request, response: Response) => {
    const body = checked(codeSchema, request.body, response);
    if (!body) return;
    const owner = await store.pairings.ownerOf(hashOfCode(body.code));
    if (owner) response.json(owner);
    else sendRefusal(response, 404, phrase('no-such-pairing'));
  });

  router.post('/pairings{/:code}', guessing, async (request: Request, response: Response) => {
    const body = checked(
      codeSchema,
      request.params.code ? { code: request.params.code } : request.body,
      response,
    );
    if (!body) return;
    const caller = await callerOf(services, request);
    if (!caller && givenToken(request)) {
      refuseStranger(response);
      return;
    }
    const fresh = newDevice(services, request.get('User-Agent'));
    const id = await store.pairings.redeem(
      hashOfCode(body.code),
      caller ?? fresh.device,
      PLAYER_LIMITS.devices,
    );
    if (id === null) {
      sendRefusal(response, 404, phrase('no-such-pairing'));
      return;
    }
    if (caller) await dropSignedOut(services);
    else setCookie(response, settings, fresh.token);
    // A device that had a player keeps its token. One in a cookie is not for scripts to read.
    response.status(201).json({ id, token: caller ? givenToken(request) : fresh.token });
  });

  return router;
}

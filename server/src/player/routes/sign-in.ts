// Becoming a player, and becoming the same one on another device.
import { PAIRING, parseCode, personNameSchema, phrase, type PlayerName } from '@tabletop-tanks/shared';
import { hashToken } from '@tabletop-tanks/shared/match';
import { Router, type Request, type Response } from 'express';
import * as z from 'zod';
import { newDevice, newId } from '../devices';
import { checkMerge, PLAYER_LIMITS } from '../limits';
import { dropSignedOut } from '../../platform/colyseus/signed-out';
import type { Services } from '../../platform/services';
import { callerOf, cookieToken, givenToken, refuseStranger, setCookie } from '../../platform/http/auth';
import { sendRefusal } from '../../platform/http/errors';
import { checked, ownJsonBody, perDay } from '../../platform/http/guards';
import { checkGuess } from '../../platform/http/guesses';

const newPlayerSchema = z.strictObject({ name: personNameSchema });
const codeSchema = z.strictObject({ code: z.string().max(200) });

const NO_SUCH_PAIRING = { status: 404, refusal: phrase('no-such-pairing') };

/** Looks up the code in a request's body. If it is no good, this answers and gives null. */
async function findPairing(
  services: Services,
  request: Request,
  response: Response,
): Promise<{ codeHash: string; owner: PlayerName } | null> {
  const body = checked(codeSchema, request.body, response);
  if (!body) return null;
  // A short code is read as a person may type it. A recovery link's is taken as it is.
  const shortCode = parseCode(body.code, PAIRING.codeLength);
  const codeHash = hashToken(shortCode ?? body.code.trim());
  const owner = await services.store.pairings.ownerOf(codeHash);
  // A recovery link is too long to guess, so a right one works whatever its address has tried.
  if (owner && shortCode === null) return { codeHash, owner };
  return checkGuess(services, response, owner !== null, NO_SUCH_PAIRING) && owner
    ? { codeHash, owner }
    : null;
}

export function playerRoutes(services: Services): Router {
  const { store, settings } = services;
  const router = Router();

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
      await store.players.create({ id, name: body.name }, device, services.time.now());
      setCookie(response, settings, token);
      response.status(201).json({ id, token });
    },
  );

  router.post('/pairings/preview', ownJsonBody(services), async (request: Request, response: Response) => {
    const pairing = await findPairing(services, request, response);
    if (pairing) response.json(pairing.owner);
  });

  router.post('/pairings', ownJsonBody(services), async (request: Request, response: Response) => {
    const caller = await callerOf(services, request);
    if (!caller && givenToken(request)) {
      refuseStranger(response);
      return;
    }
    const pairing = await findPairing(services, request, response);
    if (!pairing) return;
    const fresh = newDevice(services, request.get('User-Agent'));
    const { id } = pairing.owner;
    const redeemed = await store.pairings.redeem({
      codeHash: pairing.codeHash,
      player: id,
      comer: caller ?? fresh.device,
      mostDevices: PLAYER_LIMITS.devices,
      checkMerge,
    });
    if (!redeemed.ok) {
      sendRefusal(response, redeemed.error.code === 'no-such-pairing' ? 404 : 409, redeemed.error);
      return;
    }
    if (caller) await dropSignedOut(services);
    else setCookie(response, settings, fresh.token);
    // A device that had a player keeps its token. One in a cookie is not for scripts to read.
    response.status(201).json({ id, token: caller ? givenToken(request) : fresh.token });
  });

  return router;
}

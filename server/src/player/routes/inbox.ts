// A player's matches, and the people who may ask them to one.
import { joinOptionsSchema, parseCode, phrase, playerIdSchema } from '@tabletop-tanks/shared';
import { Router } from 'express';
import * as z from 'zod';
import { block, decline } from '../challenges';
import { adoptClaim } from '../claims';
import { PLAYER_LIMITS } from '../limits';
import type { Services } from '../../platform/services';
import { asPlayer } from '../../platform/http/auth';
import { sendRefusal } from '../../platform/http/errors';
import { checked } from '../../platform/http/guards';
import { pagingSchema } from '../../platform/http/paging';

const claimSchema = joinOptionsSchema
  .pick({ token: true, hostToken: true })
  .extend({ code: z.string().max(64), chatOnly: z.boolean().optional() });
const claimsSchema = z.strictObject({ claims: z.array(claimSchema).max(PLAYER_LIMITS.claimsAtOnce) });

/** None of these says whether a match exists, since a code is all that hides a private one. */
export function inboxRoutes(services: Services): Router {
  const { store, time } = services;
  const signedIn = asPlayer.bind(null, services);
  const router = Router();

  router.get(
    '/matches',
    signedIn(async (caller, { query }, response) => {
      const paging = checked(pagingSchema, query, response, 'query');
      if (paging) response.json(await store.inbox.page(caller, paging, time.now()));
    }),
  );

  router.post(
    '/claims',
    signedIn(async (caller, { body }, response) => {
      const request = checked(claimsSchema, body, response);
      if (!request) return;
      for (const claim of request.claims)
        await adoptClaim(services, caller, { ...claim, code: parseCode(claim.code) ?? '' });
      response.status(204).end();
    }),
  );

  router.delete(
    '/challenges/:code',
    signedIn(async (caller, { params }, response) => {
      const code = parseCode(String(params.code));
      if (code) await decline(services, caller, code);
      response.status(204).end();
    }),
  );

  router.put(
    '/blocks/:player',
    signedIn(async (caller, { params }, response) => {
      const id = checked(playerIdSchema, params.player, response, 'player');
      if (id === null) return;
      if (await block(services, caller, id)) response.status(204).end();
      else sendRefusal(response, 404, phrase('no-such-player'));
    }),
  );

  router.delete(
    '/blocks/:player',
    signedIn(async (caller, { params }, response) => {
      const id = checked(playerIdSchema, params.player, response, 'player');
      if (id === null) return;
      await store.friends.unblock(caller, id);
      response.status(204).end();
    }),
  );

  return router;
}

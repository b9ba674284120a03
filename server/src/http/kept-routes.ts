import { phrase, SHELVES, type KeptThing } from '@tabletop-tanks/shared';
import { sumBy } from 'es-toolkit';
import { Router } from 'express';
import * as z from 'zod';
import { PLAYER_LIMITS } from '../players/limits';
import type { Services } from '../services';
import { asPlayer } from './caller';
import { sendRefusal } from './errors';
import { checked, ownJsonBody } from './guards';

/** Room for the largest map, twice escaped. */
const BODY_KILOBYTES = 512;

const changesSchema = z.strictObject({
  changes: z
    .array(
      z.strictObject({
        shelf: z.enum(SHELVES),
        id: z.string().regex(/^[\w/.-]{1,100}$/, 'must be 1 to 100 letters, digits or _/.-'),
        // PostgreSQL cannot store these two, and JSON has no need of them.
        text: z
          .string()
          .refine((text) => !/[\0\p{Cs}]/u.test(text), 'must not hold a null or half a character')
          .nullable(),
        base: z.string().max(64).nullable(),
      }),
    )
    .max(PLAYER_LIMITS.keptThings),
});

const bytesOf = (things: readonly KeptThing[]): number =>
  sumBy(things, ({ text }) => Buffer.byteLength(text));

/** A merge can take a player past the limits, and they must still be able to shrink. */
function isWithinLimits(after: readonly KeptThing[], before: readonly KeptThing[]): boolean {
  const { keptThings, keptKilobytes } = PLAYER_LIMITS;
  return (
    after.length <= Math.max(keptThings, before.length) &&
    bytesOf(after) <= Math.max(keptKilobytes * 1024, bytesOf(before))
  );
}

export function keptRoutes(services: Services): Router {
  const { kept } = services.store;
  const signedIn = asPlayer.bind(null, services);
  const router = Router();

  router.get(
    '/',
    signedIn(async ({ id }, _request, response) => response.json(await kept.all(id))),
  );

  router.post(
    '/',
    ownJsonBody(services, BODY_KILOBYTES),
    signedIn(async ({ id }, { body }, response) => {
      const request = checked(changesSchema, body, response);
      if (!request) return;
      const after = await kept.change(id, request.changes, isWithinLimits);
      const { keptThings: limit, keptKilobytes: size } = PLAYER_LIMITS;
      if (after) response.json(after);
      else sendRefusal(response, 409, phrase('too-much-kept', { limit, size }));
    }),
  );

  return router;
}

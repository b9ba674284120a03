import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { SHELVES } from '@tabletop-tanks/shared';
import { Router, type Response } from 'express';
import * as z from 'zod';
import { checkGrowth, PLAYER_LIMITS } from '../limits';
import { NewcomerStorage } from '../newcomer-storage';
import type { Services } from '../../platform/services';
import { asPlayer } from '../../platform/http/auth';
import { sendRefusal } from '../../platform/http/errors';
import { checked, ownJsonBody } from '../../platform/http/guards';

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

/** Sends `rest` as JSON, with a player's things as one more field. A page is read only once the one before has been sent. */
export async function sendWithThings(
  { store, log }: Services,
  response: Response,
  { player, rest, field }: { player: string; rest: object; field: string },
): Promise<void> {
  async function* pieces(): AsyncGenerator<string> {
    let separator = '';
    yield `${JSON.stringify(rest).slice(0, -1)},"${field}":[`;
    for await (const things of store.kept.pages(player))
      for (const thing of things) {
        yield separator + JSON.stringify(thing);
        separator = ',';
      }
    yield ']}';
  }
  await pipeline(Readable.from(pieces(), { objectMode: false }), response.type('json')).catch(
    (error: unknown) => {
      // The connection has been closed, so nobody takes a part for the whole. Usually the caller closed it.
      log.info({ err: error }, 'A player’s things were not sent whole');
    },
  );
}

export function keptRoutes(services: Services): Router {
  const { kept, newcomers } = services.store;
  const storage = new NewcomerStorage(services);
  const signedIn = asPlayer.bind(null, services);
  const router = Router();
  const sendAll = async (player: string, response: Response): Promise<void> =>
    sendWithThings(services, response, {
      player,
      rest: { restoredAt: await kept.restoredAt() },
      field: 'things',
    });

  router.get(
    '/',
    signedIn(({ id }, _request, response) => sendAll(id, response)),
  );

  router.post(
    '/',
    ownJsonBody(services, BODY_KILOBYTES),
    signedIn(async (caller, { body }, response) => {
      const request = checked(changesSchema, body, response);
      if (!request) return;
      if (await newcomers.includes(caller.id)) await storage.refresh();
      const refusal = await kept.change(
        caller,
        request.changes,
        (growth) => checkGrowth(growth) ?? storage.reserve(growth),
      );
      if (refusal) sendRefusal(response, 409, refusal);
      else await sendAll(caller.id, response);
    }),
  );

  return router;
}

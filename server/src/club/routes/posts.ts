// A club's chat and its shelf.
import { CHAT, ok, phrase } from '@tabletop-tanks/shared';
import {
  CLUB_LIMITS,
  clubLineSchema,
  clubPhrase,
  isOrganiser,
  refuse,
  sharedThingSchema,
} from '@tabletop-tanks/shared/club';
import { hashToken } from '@tabletop-tanks/shared/match';
import { Router } from 'express';
import type { Services } from '../../platform/services';
import type { Changed, ClubDraft, ShelfRow } from '../store/club';
import { byDevice } from '../../platform/http/auth';
import { sendRefusal } from '../../platform/http/errors';
import { checked, perMinute } from '../../platform/http/guards';
import { sendClubRefusal, type Door, type Visit } from './access';

const ID_LENGTH = 16;

export function postRoutes(services: Services, door: Door): Router {
  const { posts } = services.store.clubs;
  const router = Router();
  const thingOf = async ({ club, request, response }: Visit): Promise<ShelfRow | null> => {
    const thing = await posts.thing(club.id, String(request.params.thing).replace(/\W/g, ''));
    if (!thing) sendClubRefusal(response, clubPhrase('no-such-thing'));
    return thing;
  };

  router.get(
    '/:code/chat',
    door.admit('member', async ({ club, response }) => response.json(await posts.chat(club.id))),
  );

  router.post(
    '/:code/chat',
    perMinute(CHAT.burst, {
      windowMs: CHAT.burstSeconds * 1000,
      keyGenerator: byDevice(services),
      skipFailedRequests: true,
      handler: (_request, response) =>
        sendRefusal(
          response,
          429,
          phrase('chat-too-fast', { count: CHAT.burst, seconds: CHAT.burstSeconds }),
        ),
    }),
    door.admit('member', async ({ club, member, request, response }) => {
      const body = checked(clubLineSchema, request.body, response);
      if (!body) return;
      await posts.say(club.id, member.id, body.text);
      response.status(204).end();
    }),
  );

  router.get(
    '/:code/shelf',
    door.admit('member', async ({ club, response }) => response.json(await posts.shelf(club.id))),
  );

  router.post(
    '/:code/shelf',
    door.admit('member', async ({ member, request, response, change }) => {
      const body = checked(sharedThingSchema, request.body, response);
      if (!body) return;
      // Its id follows from what it is, so sharing it twice shelves it once.
      const add = { ...body, player: member.id, id: hashToken(body.shelf + body.text).slice(0, ID_LENGTH) };
      const limit = CLUB_LIMITS.shelfThings;
      const shelve = async (club: ClubDraft): Promise<Changed> =>
        (await posts.shelf(club.id)).length >= limit
          ? refuse('shelf-full', { limit })
          : ok({ ...club, shelved: { add } });
      if (await change(shelve)) response.status(201).json({ id: add.id });
    }),
  );

  router.get(
    '/:code/shelf/:thing',
    door.admit('member', async (visit) => {
      const thing = await thingOf(visit);
      if (thing) visit.response.json(thing);
    }),
  );

  router.delete(
    '/:code/shelf/:thing',
    door.admit('member', async (visit) => {
      const thing = await thingOf(visit);
      const changed =
        thing &&
        (await visit.change((club, member) =>
          thing.player === member.id || isOrganiser(member)
            ? ok({ ...club, shelved: { remove: thing.id } })
            : refuse('organisers-only'),
        ));
      if (changed) visit.response.status(204).end();
    }),
  );

  return router;
}

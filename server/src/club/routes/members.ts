// A club itself, and who is in it.
import { CLUB_CODE_LENGTH, ok } from '@tabletop-tanks/shared';
import {
  CLUB_LIMITS,
  clubPhrase,
  newClubSchema,
  refuse,
  renamingSchema,
  roleSchema,
  type Invitation,
} from '@tabletop-tanks/shared/club';
import { newCode } from '@tabletop-tanks/shared/match';
import { Router } from 'express';
import { changeClub } from '../change';
import { appoint, isLastSeenStale, join, memberOf, remove, withInvitation } from '../members';
import { viewOfClub } from '../views';
import { newId } from '../../player/devices';
import { inBackground } from '../../platform/in-background';
import type { Services } from '../../platform/services';
import { asPlayer, callerOf } from '../../platform/http/auth';
import { checked, perDay } from '../../platform/http/guards';
import { checkSecret } from '../../platform/http/guesses';
import { codeIn, sendClubRefusal, type Door } from './access';

export function memberRoutes(services: Services, door: Door): Router {
  const { store, settings, entropy, time } = services;
  const router = Router();
  const limit = CLUB_LIMITS.clubsOfPlayer;
  const hasEnoughClubs = async (player: string): Promise<boolean> =>
    (await store.clubs.of(player)).length >= limit;

  router.post(
    '/',
    perDay(settings.CLUBS_PER_DAY, 'too-many-new-clubs'),
    asPlayer(services, async (caller, request, response) => {
      const body = checked(newClubSchema, request.body, response);
      if (!body) return;
      const password = { given: body.password, secret: settings.CREATE_PASSWORD };
      if (!checkSecret(services, response, password, clubPhrase('club-password'))) return;
      if (await hasEnoughClubs(caller.id)) {
        sendClubRefusal(response, clubPhrase('too-many-clubs', { limit }));
        return;
      }
      const code = newCode(entropy, CLUB_CODE_LENGTH);
      await store.clubs.create({ id: newId(services), code, name: body.name }, caller.id, time.now());
      response.status(201).json({ code });
    }),
  );

  router.get('/:code/invitation', async (request, response) => {
    const club = await door.find(request, response);
    if (!club) return;
    const isMember = memberOf(club, (await callerOf(services, request))?.id) !== undefined;
    response.json({ name: club.name, isMember } satisfies Invitation);
  });

  router.post(
    '/:code/members',
    asPlayer(services, async (caller, request, response) => {
      const club = await door.find(request, response);
      if (!club) return;
      if (memberOf(club, caller.id)) return void response.json({ code: club.code });
      const joined = (await hasEnoughClubs(caller.id))
        ? refuse('too-many-clubs', { limit })
        : await changeClub(services, club.id, (draft) => join(draft, caller, codeIn(request)));
      if (joined.ok) response.status(201).json({ code: club.code });
      else sendClubRefusal(response, joined.error);
    }),
  );

  router.get(
    '/:code',
    door.admit('member', async ({ club, member, response }) => {
      if (isLastSeenStale(member))
        inBackground(services.log, store.clubs.noteVisit(club.id, member.id, time.now()));
      response.json(await viewOfClub(services, club, member.id));
    }),
  );

  router.patch(
    '/:code',
    door.admit('organiser', async ({ request, response, change }) => {
      const body = checked(renamingSchema, request.body, response);
      if (body && (await change((club) => ok({ ...club, ...body })))) response.status(204).end();
    }),
  );

  router.delete(
    '/:code',
    door.admit('owner', async ({ club, response }) => {
      await store.clubs.delete(club.id);
      response.status(204).end();
    }),
  );

  router.post(
    '/:code/invitation',
    door.admit('organiser', async ({ response, change }) => {
      const code = newCode(entropy, CLUB_CODE_LENGTH);
      if (await change((club) => ok(withInvitation(club, code)))) response.status(201).json({ code });
    }),
  );

  router.patch(
    '/:code/members/:player',
    door.admit('owner', async ({ request, response, change }) => {
      const body = checked(roleSchema, request.body, response);
      if (
        body &&
        (await change((club, owner) => appoint(club, owner, String(request.params.player), body.role)))
      )
        response.status(204).end();
    }),
  );

  router.delete(
    '/:code/members/:player',
    door.admit('member', async ({ request, response, change }) => {
      const code = newCode(entropy, CLUB_CODE_LENGTH);
      if (await change((club, member) => remove(club, member, String(request.params.player), code)))
        response.status(204).end();
    }),
  );

  return router;
}

// A club's screen. A television asks for a code and shows it, and a member enters it.
import { parseCode } from '@tabletop-tanks/shared';
import { clubPhrase, SCREEN, screenSchema } from '@tabletop-tanks/shared/club';
import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match';
import { Router } from 'express';
import { memberOf } from '../members';
import { viewOfScreen } from '../views';
import type { Services } from '../../platform/services';
import { callerOf } from '../../platform/http/auth';
import { bearerToken, checked, ownJsonBody, perMinute } from '../../platform/http/guards';
import { checkGuess } from '../../platform/http/guesses';
import { sendClubRefusal, type Door } from './access';

/** Under /api/clubs. */
export function screenRoutes(services: Services, door: Door): Router {
  const { screens } = services.store.clubs;
  const router = Router();

  router.get(
    '/:code/screen',
    door.admit('member', async ({ club, response }) => response.json(await viewOfScreen(services, club))),
  );

  router.post(
    '/:code/screens',
    door.admit('member', async ({ club, request, response }) => {
      const [body, caller] = [
        checked(screenSchema, request.body, response),
        await callerOf(services, request),
      ];
      if (!body || !caller) return;
      const code = parseCode(body.code, SCREEN.codeLength) ?? '';
      const wrong = { status: 404, refusal: clubPhrase('no-such-screen') };
      if (!checkGuess(services, response, await screens.mayStart(code, club.id), wrong)) return;
      if (await screens.start(code, club.id, caller)) response.status(204).end();
      else sendClubRefusal(response, wrong.refusal);
    }),
  );

  router.delete(
    '/:code/screens',
    door.admit('organiser', async ({ club, response }) => {
      await screens.stopAll(club.id);
      response.status(204).end();
    }),
  );

  return router;
}

/** /api/screen, for the television, which is no player. */
export function televisionRoutes(services: Services): Router {
  const { store, settings, entropy } = services;
  const router = Router();

  router.post(
    '/',
    perMinute(settings.CREATES_PER_MINUTE),
    ...ownJsonBody(services),
    async (_request, response) => {
      const token = newToken(entropy);
      while (!(await store.clubs.screens.add(hashToken(token), newCode(entropy, SCREEN.codeLength))));
      response.status(201).json({ token });
    },
  );

  router.get('/', perMinute(settings.PLAYER_REQUESTS_PER_MINUTE), async (request, response) => {
    const screen = await store.clubs.screens.find(hashToken(bearerToken(request) ?? ''));
    if (screen?.club === null) return void response.json({ code: screen.code });
    const club = screen && (await store.clubs.roster(screen.club));
    // It shows the invitation, so it ends with the membership of whoever started it.
    if (club && memberOf(club, screen.player ?? undefined)) response.json(await viewOfScreen(services, club));
    else sendClubRefusal(response, clubPhrase('no-such-screen'));
  });

  return router;
}

// A club's screen. A television asks for a code and shows it, and a member enters it.
import { fail, ok, parseCode } from '@tabletop-tanks/shared';
import { clubPhrase, refuse, SCREEN } from '@tabletop-tanks/shared/club';
import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match';
import { guessRefusal } from '../../platform/http/guesses';
import { DONE } from '../../platform/http/router';
import { memberOf } from '../members';
import type { ClubServices } from '../services';
import { viewOfScreen } from '../views';
import type { ClubHandlers } from './access';

export function screenHandlers(
  services: ClubServices,
): ClubHandlers<'screen' | 'startScreen' | 'stopScreens' | 'newScreen' | 'ownScreen'> {
  const { clubs, entropy } = services;
  const { screens } = clubs;
  return {
    screen: async ({ club }) => ok(await viewOfScreen(services, club)),
    async startScreen({ player, club, body, request }) {
      const code = parseCode(body.code, SCREEN.codeLength) ?? '';
      const wrong = clubPhrase('no-such-screen');
      const refusal = guessRefusal(services, request, await screens.mayStart(code, club.id), wrong);
      return !refusal && (await screens.start(code, club.id, player)) ? DONE : fail(refusal ?? wrong);
    },
    async stopScreens({ club }) {
      await screens.stopAll(club.id);
      return DONE;
    },
    async newScreen() {
      const token = newToken(entropy);
      while (!(await screens.add(hashToken(token), newCode(entropy, SCREEN.codeLength))));
      return ok({ token });
    },
    async ownScreen({ screen }) {
      if (screen.club === null) return ok({ code: screen.code });
      const club = await clubs.roster(screen.club);
      // A screen shows the invitation, so it stops when the member who started it leaves.
      return club && memberOf(club, screen.player ?? undefined)
        ? ok(await viewOfScreen(services, club))
        : refuse('no-such-screen');
    },
  };
}

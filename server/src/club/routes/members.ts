// A club itself, and who is in it.
import { CLUB_CODE_LENGTH, fail, ok } from '@tabletop-tanks/shared';
import { CLUB_LIMITS, clubPhrase, refuse } from '@tabletop-tanks/shared/club';
import { newCode } from '@tabletop-tanks/shared/match';
import { secretRefusal } from '../../platform/http/guesses';
import { DONE } from '../../platform/http/router';
import { inBackground } from '../../platform/in-background';
import { newId } from '../../player/devices';
import { changeClub } from '../change';
import { appoint, isLastSeenStale, join, remove, withInvitation } from '../members';
import type { ClubServices } from '../services';
import { ownClubs, viewOfClub } from '../views';
import { codeIn, replyAfter, type ClubHandlers } from './access';

export function memberHandlers(
  services: ClubServices,
): ClubHandlers<
  | 'create'
  | 'own'
  | 'invitation'
  | 'changeInvitation'
  | 'join'
  | 'view'
  | 'rename'
  | 'delete'
  | 'appoint'
  | 'remove'
> {
  const { clubs, settings, entropy, time, log } = services;
  const limit = CLUB_LIMITS.clubsOfPlayer;
  const isAtClubLimit = async (player: string): Promise<boolean> => (await clubs.of(player)).length >= limit;
  const newInvitation = (): string => newCode(entropy, CLUB_CODE_LENGTH);
  return {
    async create({ player, body, request }) {
      const password = { given: body.password, secret: settings.CREATE_PASSWORD };
      const wrongPassword = secretRefusal(services, request, password, clubPhrase('club-password'));
      if (wrongPassword) return fail(wrongPassword);
      if (await isAtClubLimit(player.id)) return refuse('too-many-clubs', { limit });
      const code = newInvitation();
      await clubs.create({ id: newId(services), code, name: body.name }, player.id, time.now());
      return ok({ code });
    },
    own: async ({ player, query }) => ok(await ownClubs(services, player, query.watching)),
    invitation: ({ club, isMember }) => ok({ name: club.name, isMember }),
    changeInvitation({ change }) {
      const code = newInvitation();
      return replyAfter(
        change((club) => ok(withInvitation(club, code))),
        { code },
      );
    },
    async join({ player, club: { id, code }, isMember, request, response }) {
      if (isMember) {
        response.status(200);
        return ok({ code });
      }
      if (await isAtClubLimit(player.id)) return refuse('too-many-clubs', { limit });
      return replyAfter(
        changeClub(services, id, (club) => join(club, player, codeIn(request))),
        { code },
      );
    },
    async view({ club, member }) {
      if (isLastSeenStale(member)) inBackground(log, clubs.noteVisit(club.id, member.id, time.now()));
      return ok(await viewOfClub(services, club, member.id));
    },
    rename: ({ body, change }) =>
      replyAfter(
        change((club) => ok({ ...club, ...body })),
        null,
      ),
    async delete({ club }) {
      await clubs.delete(club.id);
      return DONE;
    },
    appoint: ({ params, body, change }) =>
      replyAfter(
        change((club, owner) => appoint(club, owner, params.player, body.role)),
        null,
      ),
    remove: ({ params, change }) =>
      replyAfter(
        change((club, member) => remove(club, member, params.player, newInvitation())),
        null,
      ),
  };
}

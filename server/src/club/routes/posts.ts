// A club's chat and its shelf.
import { ok } from '@tabletop-tanks/shared';
import { CLUB_LIMITS, isOrganiser, refuse } from '@tabletop-tanks/shared/club';
import { hashToken } from '@tabletop-tanks/shared/match';
import { DONE, type Outcome } from '../../platform/http/router';
import type { ClubServices } from '../services';
import type { Changed, ClubDraft, Member, ShelfRow } from '../store/club';
import { replyAfter, type ClubHandlers } from './access';

const ID_LENGTH = 16;

export function postHandlers({
  clubs: { posts },
}: ClubServices): ClubHandlers<'chat' | 'say' | 'shelf' | 'share' | 'thing' | 'unshare'> {
  const findThing = async (club: string, id: string): Promise<Outcome<ShelfRow>> => {
    const thing = await posts.thing(club, id.replace(/\W/g, ''));
    return thing ? ok(thing) : refuse('no-such-thing');
  };
  return {
    chat: async ({ club }) => ok(await posts.chat(club.id)),
    async say({ club, member, body }) {
      await posts.say(club.id, member.id, body.text);
      return DONE;
    },
    shelf: async ({ club }) => ok(await posts.shelf(club.id)),
    share({ member, body, change }) {
      // The id is a hash of the content, so sharing it twice adds it once.
      const add = { ...body, player: member.id, id: hashToken(body.shelf + body.text).slice(0, ID_LENGTH) };
      const limit = CLUB_LIMITS.shelfThings;
      const shelve = async (club: ClubDraft): Promise<Changed> =>
        (await posts.shelf(club.id)).length >= limit
          ? refuse('shelf-full', { limit })
          : ok({ ...club, shelved: { add } });
      return replyAfter(change(shelve), { id: add.id });
    },
    thing: ({ club, params }) => findThing(club.id, params.thing),
    async unshare({ club: { id }, params, change }) {
      const thing = await findThing(id, params.thing);
      if (!thing.ok) return thing;
      const unshelve = (club: ClubDraft, member: Member): Changed =>
        thing.value.player === member.id || isOrganiser(member)
          ? ok({ ...club, shelved: { remove: thing.value.id } })
          : refuse('organisers-only');
      return replyAfter(change(unshelve), null);
    },
  };
}

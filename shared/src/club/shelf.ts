// The maps and armies that members share.
import { ok } from '../basics/result';
import { hashToken } from '../match/secrets';
import { isOrganiser, type Changed, type ClubDraft, type Member } from './club';
import { CLUB_LIMITS } from './limits';
import { refuse } from './phrases';
import type { ClubPorts } from './ports';
import type { SharedThing } from './requests';

/** The id is a hash of the content, so sharing a thing twice shelves it once. */
export function shelfIdOf({ shelf, text }: SharedThing): string {
  return hashToken(shelf + text).slice(0, 16);
}

export async function share(
  { store }: ClubPorts,
  club: ClubDraft,
  member: Member,
  thing: SharedThing,
): Promise<Changed> {
  const limit = CLUB_LIMITS.shelfThings;
  if ((await store.posts.shelf(club.id)).length >= limit) return refuse('shelf-full', { limit });
  return ok({ ...club, shelved: { add: { ...thing, player: member.id, id: shelfIdOf(thing) } } });
}

export async function unshare(
  { store }: ClubPorts,
  club: ClubDraft,
  member: Member,
  id: string,
): Promise<Changed> {
  const thing = (await store.posts.shelf(club.id)).find((item) => item.id === id);
  if (!thing) return refuse('no-such-thing');
  if (thing.player !== member.id && !isOrganiser(member)) return refuse('organisers-only');
  return ok({ ...club, shelved: { remove: id } });
}

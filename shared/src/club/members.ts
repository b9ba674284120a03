// Joining, leaving and roles.
import { ok, type Result } from '../basics/result';
import type { Held } from '../match/record';
import { isHeldBy, keyOfPlayer, ownerOf } from '../match/seats/keys';
import type { PlayerName } from '../protocol/players';
import type { Refusal } from '../text/phrase';
import {
  isCurrent,
  isOrganiser,
  mayRemove,
  type Changed,
  type ClubDraft,
  type Member,
  type Roster,
} from './club';
import { withLabels } from './labels';
import { CLUB_LIMITS } from './limits';
import { refuse } from './phrases';
import type { ClubRole } from './requests';

/** A program has no socket to the club, so it counts as here for this long after a request. */
const HERE_MS = 45_000;

/** Finds a current or former member. */
export function findMember({ members }: Pick<Roster, 'members'>, id: string | undefined): Member | undefined {
  return members.find((member) => member.id === id);
}

/** As `findMember`, but only current members. */
export function memberOf(club: Roster, id: string | undefined): Member | undefined {
  const member = findMember(club, id);
  return member && isCurrent(member) ? member : undefined;
}

export function holds({ id }: Pick<Member, 'id'>, seat: Held): boolean {
  return isHeldBy(seat, [keyOfPlayer(id)]);
}

/** The member who owns a seat. Others may share it through its private link. */
export function memberAt(club: Roster, seat: Held): Member | undefined {
  return memberOf(club, ownerOf(seat));
}

export function isHere({ id, seenAt }: Member, connected: ReadonlySet<string>, date: number): boolean {
  return connected.has(id) || Math.abs(date - seenAt) < HERE_MS;
}

export type RequiredRole = 'member' | 'organiser' | 'owner';

export function requireRole(club: Roster, player: string, role: RequiredRole): Result<Member, Refusal> {
  const member = memberOf(club, player);
  if (!member) return refuse('not-a-member');
  if (role === 'owner' && member.role !== 'owner') return refuse('owner-only');
  return role === 'organiser' && !isOrganiser(member) ? refuse('organisers-only') : ok(member);
}

function withRole(club: ClubDraft, { id }: Member, role: ClubRole): ClubDraft {
  return {
    ...club,
    members: club.members.map((member) => (member.id === id ? { ...member, role } : member)),
  };
}

/** A club without an owner passes to its longest-standing organiser, or else member. */
export function withOwner(club: ClubDraft): ClubDraft {
  const { members } = club;
  const heir = members.find(isOrganiser) ?? members.find(isCurrent);
  return !heir || members.some(({ role }) => role === 'owner') ? club : withRole(club, heir, 'owner');
}

export function join(club: ClubDraft, { id, name }: PlayerName, code: string, date: number): Changed {
  const earlier = club.members.find((member) => member.id === id);
  const others = club.members.filter((member) => member !== earlier);
  if (memberOf(club, id)) return ok(club);
  if (code !== club.code) return refuse('no-such-club');
  if (earlier?.role === 'removed') return refuse('removed-from-club');
  if (others.filter(isCurrent).length >= CLUB_LIMITS.members)
    return refuse('club-full', { limit: CLUB_LIMITS.members });
  const forgotten = others.filter((member) => !isCurrent(member)).slice(0, -CLUB_LIMITS.formerMembers);
  const [role, label] = ['member' as const, earlier?.label ?? null];
  const member = { id, name, label, storedLabel: label, role, joinedAt: date, seenAt: date };
  return ok({
    ...club,
    members: withLabels([...others.filter((other) => !forgotten.includes(other)), member]),
  });
}

/** Removing someone else changes the invitation, or they could come back as a new player. */
export function remove(club: ClubDraft, remover: Member, id: string, newInvitation: string): Changed {
  const member = memberOf(club, id);
  if (!member) return refuse('no-such-member');
  if (member.id === remover.id) return ok(withRole(club, member, 'left'));
  if (mayRemove(remover, member)) return ok(withInvitation(withRole(club, member, 'removed'), newInvitation));
  return refuse(isOrganiser(member) ? 'owner-only' : 'organisers-only');
}

/** An owner who hands the club over becomes an organiser. */
export function appoint(club: ClubDraft, owner: Member, id: string, role: ClubRole): Changed {
  const member = memberOf(club, id);
  if (!member) return refuse('no-such-member');
  if (member.id === owner.id) return role === 'owner' ? ok(club) : refuse('club-needs-owner');
  return ok(withRole(role === 'owner' ? withRole(club, owner, 'organiser') : club, member, role));
}

/** Anyone who is given the new code may join, including members who were removed. */
export function withInvitation(club: ClubDraft, code: string): ClubDraft {
  const members = club.members.map((member): Member =>
    member.role === 'removed' ? { ...member, role: 'left' } : member,
  );
  return { ...club, code, members };
}

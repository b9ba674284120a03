import { ok, type PlayerName } from '@tabletop-tanks/shared';
import {
  CLUB_LIMITS,
  isCurrent,
  isOrganiser,
  mayRemove,
  refuse,
  withLabels,
  type ClubRole,
} from '@tabletop-tanks/shared/club';
import { isHeldBy, keyOfPlayer, keysOf, playersAmong, type Held } from '@tabletop-tanks/shared/match';
import type { Changed, ClubDraft, Member, Roster } from './store/club';
import type { Followed } from './store/tracked';

/** A page that is open says so every few seconds. */
const HERE_MS = 45_000;
const NOTED_EVERY_MS = 10_000;

/** Takes any id that they have had. */
export function memberOf({ members }: Roster, id: string | undefined): Member | undefined {
  return members.find((member) => isCurrent(member) && member.aliases.some((alias) => alias === id));
}

/** The player, member or not, whose seat it is. */
export function ownerOf(seat: Held): string | undefined {
  return playersAmong(keysOf(seat))[0];
}

export function holds({ aliases }: Pick<Member, 'aliases'>, seat: Held): boolean {
  return isHeldBy(seat, aliases.map(keyOfPlayer));
}

export function isHere({ seenAt }: Member): boolean {
  return Math.abs(Date.now() - seenAt) < HERE_MS;
}

export function isLastSeenStale({ seenAt }: Pick<Member, 'seenAt'>): boolean {
  return Math.abs(Date.now() - seenAt) > NOTED_EVERY_MS;
}

export function isPlaying(member: Pick<Member, 'aliases'>, live: readonly Followed[]): boolean {
  return live.some(({ seats, isRealTime }) => isRealTime && seats.some((seat) => holds(member, seat)));
}

function withRole(club: ClubDraft, { id }: Member, role: ClubRole): ClubDraft {
  return {
    ...club,
    members: club.members.map((member) => (member.id === id ? { ...member, role } : member)),
  };
}

/** When the owner has gone, the club passes to its longest-standing organiser, or else member. */
export function withOwner(club: ClubDraft): ClubDraft {
  const { members } = club;
  const heir = members.find(isOrganiser) ?? members.find(isCurrent);
  return !heir || members.some(({ role }) => role === 'owner') ? club : withRole(club, heir, 'owner');
}

export function join(club: ClubDraft, comer: PlayerName & Pick<Member, 'aliases'>, code: string): Changed {
  const { id, name, aliases } = comer;
  const others = club.members.filter((member) => member.id !== id);
  if (memberOf(club, id)) return ok(club);
  if (code !== club.code) return refuse('no-such-club');
  if (club.members.some((member) => member.id === id && member.role === 'removed'))
    return refuse('removed-from-club');
  if (others.filter(isCurrent).length >= CLUB_LIMITS.members)
    return refuse('club-full', { limit: CLUB_LIMITS.members });
  const forgotten = others.filter((member) => !isCurrent(member)).slice(0, -CLUB_LIMITS.formerMembers);
  const storedLabel = club.members.find((member) => member.id === id)?.label ?? null;
  const [role, now] = ['member' as const, Date.now()];
  const member = { id, name, aliases, label: storedLabel, storedLabel, role, joinedAt: now, seenAt: now };
  return ok({
    ...club,
    members: withLabels([...others.filter((other) => !forgotten.includes(other)), member]),
  });
}

/** Removing oneself is leaving. Removing another changes the invitation, or they could come back as a new player. */
export function remove(club: ClubDraft, remover: Member, id: string, newInvitation: string): Changed {
  const member = memberOf(club, id);
  if (!member) return refuse('no-such-member');
  if (member.id === remover.id) return ok(withRole(club, member, 'left'));
  if (mayRemove(remover, member)) return ok(withInvitation(withRole(club, member, 'removed'), newInvitation));
  return refuse(isOrganiser(member) ? 'owner-only' : 'organisers-only');
}

/** An owner who makes another the owner stays on as an organiser. */
export function appoint(club: ClubDraft, owner: Member, id: string, role: ClubRole): Changed {
  const member = memberOf(club, id);
  if (!member) return refuse('no-such-member');
  if (member.id === owner.id) return role === 'owner' ? ok(club) : refuse('club-needs-owner');
  return ok(withRole(role === 'owner' ? withRole(club, owner, 'organiser') : club, member, role));
}

/** Whoever is given the new one is invited, even if they were once removed. */
export function withInvitation(club: ClubDraft, code: string): ClubDraft {
  const members = club.members.map((member): Member =>
    member.role === 'removed' ? { ...member, role: 'left' } : member,
  );
  return { ...club, code, members };
}

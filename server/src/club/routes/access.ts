// Who may call a club's routes.
import { CLUB_CODE_LENGTH, fail, ok, parseCode } from '@tabletop-tanks/shared';
import { clubPhrase, isOrganiser, refuse, type clubRoutes } from '@tabletop-tanks/shared/club';
import { hashToken } from '@tabletop-tanks/shared/match';
import type { Request } from 'express';
import type { SignedInPlayer } from '../../platform/db/devices';
import type { DatabaseSchema } from '../../platform/db/schema';
import { playerGuards, signedInPlayer, type PlayerGuards } from '../../platform/http/auth';
import { bearerToken } from '../../platform/http/guards';
import { guessRefusal } from '../../platform/http/guesses';
import type { Guard, Handlers, Outcome } from '../../platform/http/router';
import { changeClub } from '../change';
import { memberOf } from '../members';
import type { ClubServices } from '../services';
import type { Changed, ClubDraft, Member, Roster } from '../store/club';

type Role = 'member' | 'organiser' | 'owner';

interface AsMember {
  readonly player: SignedInPlayer;
  readonly club: Roster;
  readonly member: Member;
  /** Stores a change. The member's role is checked again against the club that is being changed. */
  readonly change: (
    apply: (club: ClubDraft, member: Member) => Changed | Promise<Changed>,
    alsoEvent?: string,
  ) => Promise<Changed>;
}

type ClubGuards = PlayerGuards &
  Readonly<Record<Role, Guard<AsMember>>> & {
    readonly 'club-code': Guard<{ club: Roster; isMember: boolean }>;
    readonly invited: Guard<{ club: Roster; isMember: boolean; player: SignedInPlayer }>;
    readonly screen: Guard<{ screen: DatabaseSchema['screens'] }>;
  };

export type ClubHandlers<Name extends keyof typeof clubRoutes> = Pick<
  Handlers<typeof clubRoutes, ClubGuards>,
  Name
>;

export const codeIn = ({ params }: Request): string => parseCode(String(params.code), CLUB_CODE_LENGTH) ?? '';

function memberWithRole(club: Roster, player: string, role: Role): Outcome<Member> {
  const member = memberOf(club, player);
  if (!member) return refuse('not-a-member');
  if (role === 'owner' && member.role !== 'owner') return refuse('owner-only');
  return role === 'organiser' && !isOrganiser(member) ? refuse('organisers-only') : ok(member);
}

export function clubGuards(services: ClubServices): ClubGuards {
  const { clubs } = services;
  const guards = playerGuards(services);

  /** A club's earlier codes work only for its members. */
  const clubCode: ClubGuards['club-code'] = async (request) => {
    const code = codeIn(request);
    const id = await clubs.idOf(code);
    const club = id === null ? null : await clubs.roster(id);
    if (club && memberOf(club, (await signedInPlayer(services, request))?.id))
      return ok({ club, isMember: true });
    const wrong = clubPhrase('no-such-club');
    const refusal = guessRefusal(services, request, club?.code === code, wrong);
    return club && !refusal ? ok({ club, isMember: false }) : fail(refusal ?? wrong);
  };

  const invited: ClubGuards['invited'] = async (request) => {
    const signedIn = await guards.player(request);
    if (!signedIn.ok) return signedIn;
    const found = await clubCode(request);
    return found.ok ? ok({ ...signedIn.value, ...found.value }) : found;
  };

  const requireRole =
    (role: Role): Guard<AsMember> =>
    async (request) => {
      const found = await invited(request);
      if (!found.ok) return found;
      const { club, player } = found.value;
      const member = memberWithRole(club, player.id, role);
      if (!member.ok) return member;
      const change: AsMember['change'] = (apply, alsoEvent) =>
        changeClub(
          services,
          club.id,
          (draft) => {
            const current = memberWithRole(draft, player.id, role);
            return current.ok ? apply(draft, current.value) : current;
          },
          alsoEvent,
        );
      return ok({ player, club, member: member.value, change });
    };

  return {
    ...guards,
    'club-code': clubCode,
    invited,
    member: requireRole('member'),
    organiser: requireRole('organiser'),
    owner: requireRole('owner'),
    async screen(request) {
      const screen = await clubs.screens.find(hashToken(bearerToken(request) ?? ''));
      return screen ? ok({ screen }) : refuse('no-such-screen');
    },
  };
}

/** Replies with `reply` if the change was stored. */
export async function replyAfter<Reply>(change: Promise<Changed>, reply: Reply): Promise<Outcome<Reply>> {
  const changed = await change;
  return changed.ok ? ok(reply) : changed;
}

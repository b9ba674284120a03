// Who may call a club's routes.
import { fail, ok } from '@tabletop-tanks/shared/basics/result';
import { changeClub } from '@tabletop-tanks/shared/club/change';
import type { Changed, ClubDraft, Member, Roster } from '@tabletop-tanks/shared/club/club';
import { memberOf, requireRole, type RequiredRole } from '@tabletop-tanks/shared/club/members';
import { clubPhrase, refuse } from '@tabletop-tanks/shared/club/phrases';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import { CLUB_CODE_LENGTH, parseCode } from '@tabletop-tanks/shared/protocol/http';
import type { Request } from 'express';
import type { SignedInPlayer } from '../platform/db/devices';
import type { DatabaseSchema } from '../platform/db/schema';
import { playerGuards, signedInPlayer, type PlayerGuards } from '../platform/http/auth';
import { bearerToken, bodyField } from '../platform/http/guards';
import { guessRefusal } from '../platform/http/guesses';
import type { Guard } from '../platform/http/router';
import { clubPorts, type ClubServices } from './services';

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

export type ClubGuards = PlayerGuards &
  Readonly<Record<RequiredRole, Guard<AsMember>>> & {
    readonly 'club-code': Guard<{ club: Roster; isMember: boolean }>;
    readonly invited: Guard<{ club: Roster; isMember: boolean; player: SignedInPlayer }>;
    readonly screen: Guard<{ screen: DatabaseSchema['screens']; club: Roster | null }>;
  };

/** The routes that join rooms have no parameters in their paths, so the code may be in the body. */
export const codeIn = (request: Request): string =>
  parseCode(request.params.code?.toString() ?? bodyField(request, 'code') ?? '', CLUB_CODE_LENGTH) ?? '';

export function clubGuards(services: ClubServices): ClubGuards {
  const { clubs } = services;
  const [guards, ports] = [playerGuards(services), clubPorts(services)];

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

  const withRole =
    (role: RequiredRole): Guard<AsMember> =>
    async (request) => {
      const found = await invited(request);
      if (!found.ok) return found;
      const { club, player } = found.value;
      const member = requireRole(club, player.id, role);
      if (!member.ok) return member;
      const change: AsMember['change'] = (apply, alsoEvent) =>
        changeClub(
          ports,
          club.id,
          (draft) => {
            const current = requireRole(draft, player.id, role);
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
    member: withRole('member'),
    organiser: withRole('organiser'),
    owner: withRole('owner'),
    async screen(request) {
      const token = bearerToken(request) ?? bodyField(request, 'token') ?? '';
      const screen = await clubs.screens.find(hashToken(token));
      if (!screen) return refuse('no-such-screen');
      if (screen.club === null) return ok({ screen, club: null });
      const club = await clubs.roster(screen.club);
      // A screen shows the invitation, so it stops when the member who started it leaves.
      return club && memberOf(club, screen.player ?? undefined)
        ? ok({ screen, club })
        : refuse('no-such-screen');
    },
  };
}

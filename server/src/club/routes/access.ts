// Who gets into a club's routes, and how their answers are sent.
import { CLUB_CODE_LENGTH, ok, parseCode, type Refusal, type Result } from '@tabletop-tanks/shared';
import { clubPhrase, isOrganiser, refuse, type clubCatalogue } from '@tabletop-tanks/shared/club';
import type { Request, RequestHandler, Response } from 'express';
import { changeClub } from '../change';
import { memberOf } from '../members';
import type { Services } from '../../platform/services';
import type { Changed, ClubDraft, Member, Roster } from '../store/club';
import { asPlayer, callerOf } from '../../platform/http/auth';
import { sendRefusal } from '../../platform/http/errors';
import { checkGuess } from '../../platform/http/guesses';

type Rank = 'member' | 'organiser' | 'owner';

/** Any other refusal of a club's is a 400. */
const STATUSES: Readonly<Record<number, readonly (keyof typeof clubCatalogue)[]>> = {
  403: ['not-a-member', 'organisers-only', 'owner-only', 'removed-from-club', 'own-table'],
  404: ['no-such-club', 'no-such-event', 'no-such-table', 'no-such-thing', 'no-such-screen'],
  409: [
    'club-full',
    'too-many-clubs',
    'record-full',
    'too-many-tables',
    'too-few-here',
    'too-many-events',
    'event-over',
    'event-full',
    'already-entered',
    'no-free-place',
    'knocked-out',
    'shelf-full',
  ],
};

export function sendClubRefusal(response: Response, refusal: Refusal): void {
  const [status = 400] =
    Object.entries(STATUSES).find(([, codes]) => codes.some((code) => code === refusal.code)) ?? [];
  sendRefusal(response, Number(status), refusal);
}

function memberOfRank(club: Roster, player: string, rank: Rank): Result<Member, Refusal> {
  const member = memberOf(club, player);
  if (!member) return refuse('not-a-member');
  if (rank === 'owner' && member.role !== 'owner') return refuse('owner-only');
  return rank === 'organiser' && !isOrganiser(member) ? refuse('organisers-only') : ok(member);
}

/** A member's request. */
export interface Visit {
  readonly club: Roster;
  readonly member: Member;
  readonly request: Request;
  readonly response: Response;
  /** Stores a change, judged by who they are by then. If it is refused, this answers and gives null. */
  readonly change: (
    judge: (club: ClubDraft, member: Member) => Changed | Promise<Changed>,
    alsoEvent?: string,
  ) => Promise<ClubDraft | null>;
}

export const codeIn = ({ params }: Request): string => parseCode(String(params.code), CLUB_CODE_LENGTH) ?? '';

export class Door {
  constructor(private readonly services: Services) {}

  /** The club that a request names. To anyone but a member, an earlier code is as good as none. If none, this answers. */
  async find(request: Request, response: Response): Promise<Roster | null> {
    const { clubs } = this.services.store;
    const code = codeIn(request);
    const id = await clubs.idOf(code);
    const club = id === null ? null : await clubs.roster(id);
    if (club && memberOf(club, (await callerOf(this.services, request))?.id)) return club;
    const wrong = { status: 404, refusal: clubPhrase('no-such-club') };
    return checkGuess(this.services, response, club?.code === code, wrong) ? club : null;
  }

  /** Makes a handler for a route with a `:code`, for those of this rank or above. */
  admit(rank: Rank, respond: (visit: Visit) => unknown): RequestHandler {
    return asPlayer(this.services, async (caller, request, response) => {
      const club = await this.find(request, response);
      if (!club) return;
      const member = memberOfRank(club, caller.id, rank);
      if (!member.ok) {
        sendClubRefusal(response, member.error);
        return;
      }
      const change: Visit['change'] = async (judge, alsoEvent) => {
        const judgeAfresh = (draft: ClubDraft): ReturnType<typeof judge> => {
          const now = memberOfRank(draft, caller.id, rank);
          return now.ok ? judge(draft, now.value) : now;
        };
        const changed = await changeClub(this.services, club.id, judgeAfresh, alsoEvent);
        if (!changed.ok) sendClubRefusal(response, changed.error);
        return changed.ok ? changed.value : null;
      };
      await respond({ club, member: member.value, request, response, change });
    });
  }
}

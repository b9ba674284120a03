// What a club keeps of a match that is over.
import {
  countMatch,
  DELETED_PLAYER,
  factsOf,
  type MatchRecord,
  type MatchRequest,
  type MatchRuling,
} from '@tabletop-tanks/shared/match';
import type { ClubDraft, ClubResult, Roster } from './store/club';

/** As far as can be told before it starts. */
export function mayBeRated({ seats, hints }: Pick<MatchRequest, 'seats' | 'hints'>): boolean {
  return !hints && seats.every((kind) => kind === 'human');
}

/** Leaving the club, or deleting one's player, takes no win from an opponent. */
function keptId({ members }: Roster, player: string | null): string | null {
  if (player === null || player.startsWith(DELETED_PLAYER)) return player;
  return members.find(({ aliases }) => aliases.includes(player))?.id ?? null;
}

export function resultOf(
  club: Roster,
  event: string | null,
  record: MatchRecord,
  ruling: MatchRuling | null = null,
): ClubResult {
  const facts = factsOf(record, ruling);
  const participants = facts.participants.map((part) => ({ ...part, player: keptId(club, part.player) }));
  return { ...facts, participants, code: record.code, game: record.game, event, finishedAt: Date.now() };
}

/** Counts a match that is decided before its end, for the club and for its players. */
export function withForfeit(
  club: ClubDraft,
  event: string | null,
  record: MatchRecord,
  ruling: MatchRuling,
): ClubDraft {
  const { code, game } = record;
  const forfeits = countMatch(factsOf(record, ruling)).players.map((result) => ({ ...result, code, game }));
  return {
    ...club,
    played: [...club.played, resultOf(club, event, record, ruling)],
    forfeits: [...club.forfeits, ...forfeits],
  };
}

// Reads from a match's record who took part in it, and on what terms.
import { leadersOf, type Outcome } from '../../engine/ending';
import { sideOf, sidesFor, type Seat } from '../../engine/seats';
import { fieldOf } from '../../files/fields';
import type { MatchResult } from '../../protocol/players';
import type { MatchRecord, PastTenure } from '../record';
import { keysOf, NOBODY, playersAmong } from '../seats/keys';
import { tenuresOf } from '../seats/tenures';
import type { MatchFacts, MatchRuling, Participant } from './results';

/** Prefix of the stand-in id for a player who was deleted before the match was counted. */
export const DELETED_PLAYER = 'deleted:';

function resultOnBoard(outcome: Outcome | null, seat: Seat): MatchResult | null {
  if (!outcome) return null;
  return !leadersOf(outcome).includes(seat) ? 'lost' : outcome.result === 'win' ? 'won' : 'drawn';
}

function playersOf(code: string, tenure: PastTenure): (string | null)[] {
  if (tenure.isUnclaimed) return [null];
  if (tenure.holder === NOBODY) return [`${DELETED_PLAYER}${code}:${tenure.seat}`];
  const players = playersAmong(keysOf(tenure));
  return players.length > 0 ? players : [null];
}

function participantsIn(record: MatchRecord, seat: Seat): Participant[] {
  const side = sideOf(sidesFor(record.options), seat);
  const result = resultOnBoard(record.outcome, seat);
  return tenuresOf(record, seat)
    .flatMap((tenure) =>
      playersOf(record.code, tenure).map((player) => ({
        player,
        bot: tenure.kind === 'human' ? null : tenure.kind,
        // Version 0.1.0 did not store who ended a tenure.
        handover: tenure.handover ?? (tenure.to === null ? undefined : ('chosen' as const)),
      })),
    )
    .map((holder, index) => ({ ...holder, seat, side, result, isLate: index > 0 }));
}

export function hasHandicaps({ options }: Pick<MatchRecord, 'options'>): boolean {
  const handicaps = fieldOf(options, 'handicaps');
  const isSome = (handicap: unknown): boolean => Object.keys(handicap ?? {}).length > 0;
  return Array.isArray(handicaps) && handicaps.some(isSome);
}

export function factsOf(record: MatchRecord, ruling: MatchRuling | null = null): MatchFacts {
  return {
    participants: record.seats.flatMap((_, seat) => participantsIn(record, seat)),
    hasRatedTerms: !record.hasHints && !hasHandicaps(record) && record.position === null,
    ruling,
  };
}

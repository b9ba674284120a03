// What a club event's pairings count for, in its standings and in its players' results.
import { at } from '../../basics/lists';
import type { MatchRuling } from '../../match/effects/results';
import type { ClubEvent, Decision, Pairing, Slot } from './event';
import { decisionOf, finishedLegs, inSeatOrder, scoreOf } from './pairing';

export interface PairingCount {
  readonly sides: Pairing['sides'];
  /** Null while the pairing is still to be played. */
  readonly decision: Decision | null;
  /** The matches that count as won by each side. */
  readonly score: readonly [number, number];
}

const winsNeeded = ({ bestOf }: ClubEvent): number => Math.ceil(bestOf / 2);

export function isByOrganiser(decision: Decision | null): decision is Decision {
  return decision?.reason === 'walkover' || decision?.reason === 'corrected';
}

/** Taking part means playing a match, waiting for a no-show, or getting a result from an organiser. */
export function entrantsWhoTookPart({ pairings }: ClubEvent): Set<Slot> {
  return new Set(
    pairings.flatMap((pairing) => {
      const { sides, ruling } = pairing;
      if (finishedLegs(pairing).length > 0) return sides;
      if (!ruling || ruling.verdict === 'neither' || ruling.reason === 'withdrawn') return [];
      return ruling.verdict === 'draw' ? sides : [sides[ruling.verdict]];
    }),
  );
}

/** A ruling counts as a full win. An entrant who withdraws without taking part loses any wins by withdrawal. */
export function countPairings(event: ClubEvent): PairingCount[] {
  const tookPart = entrantsWhoTookPart(event);
  const neverCame = (slot: Slot): boolean =>
    typeof slot === 'number' && at(event.entrants, slot).hasWithdrawn && !tookPart.has(slot);
  return event.pairings.map((pairing): PairingCount => {
    const { sides, ruling } = pairing;
    if (!ruling) return { sides, decision: decisionOf(event, pairing), score: scoreOf(pairing) };
    const { verdict, reason } = ruling;
    if (typeof verdict !== 'number') return { sides, decision: ruling, score: [0, 0] };
    // In a knockout the winner has already advanced, so the win stays.
    if (reason === 'withdrawn' && event.format !== 'knockout' && neverCame(sides[verdict]))
      return { sides, decision: { verdict: 'neither', reason }, score: [0, 0] };
    return { sides, decision: ruling, score: inSeatOrder([winsNeeded(event), 0], verdict) };
  });
}

export interface LegCount {
  /** The winning seat according to the club event, or a draw. */
  readonly verdict: MatchRuling;
  /** Null if the match counts as it was played. */
  readonly ruling: MatchRuling | null;
}

/** By match code. An organiser's ruling overrides as many legs as a win needs, and voids the rest. */
export function countLegs(event: ClubEvent): Map<string, LegCount> {
  return new Map(
    event.pairings.flatMap((pairing) =>
      finishedLegs(pairing).map(({ code, verdict }, leg): [string, LegCount] => {
        const bySeat = (side: Decision['verdict'] | null): MatchRuling =>
          typeof side === 'number' ? inSeatOrder([0, 1], leg)[side] : 'draw';
        const { ruling } = pairing;
        if (!isByOrganiser(ruling)) return [code, { verdict: bySeat(verdict), ruling: null }];
        const ruled = leg < winsNeeded(event) ? bySeat(ruling.verdict) : 'void';
        return [code, { verdict: ruled, ruling: ruled }];
      }),
    ),
  );
}

export interface RulingChange {
  readonly code: string;
  readonly ruling: MatchRuling;
  /** The match was still being played, and so has no result yet. */
  readonly isForfeit: boolean;
}

/** The matches whose verdict differs after a change. No match may have ended between `before` and `after`. */
export function changedRulings(before: ClubEvent, after: ClubEvent): RulingChange[] {
  const [were, are] = [countLegs(before), countLegs(after)];
  const struckOut = [...were.keys()].filter((code) => !are.has(code));
  return [
    ...struckOut.map((code): RulingChange => ({ code, ruling: 'void', isForfeit: false })),
    ...[...are].flatMap(([code, { verdict, ruling }]) =>
      were.get(code)?.ruling === ruling ? [] : { code, ruling: verdict, isForfeit: !were.has(code) },
    ),
  ];
}

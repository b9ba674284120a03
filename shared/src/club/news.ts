// What happens to an event without anyone's asking.
import { at, patchAt } from '../basics/lists';
import type { Seat } from '../engine/seats';
import type { MatchCount } from '../match/effects/results';
import { verdictWithout } from './advance';
import type { ClubEvent, Note, Pairing } from './event';
import { CLUB_LIMITS } from './limits';
import { decisionOf, finishedLegs, inSeatOrder, liveLeg, opponentsIn, withPairing } from './pairing';
import { standingsOf } from './standings';

/** Who does something, and when. */
export type Signature = Pick<Note, 'by' | 'at'>;

export function noted(
  event: ClubEvent,
  signature: Signature,
  kind: Note['kind'],
  players: Note['players'],
): ClubEvent {
  return { ...event, notes: [...event.notes, { ...signature, kind, players }].slice(-CLUB_LIMITS.notesKept) };
}

export function withdrawn(
  event: ClubEvent,
  entrant: number,
  signature: Signature,
  kind: Note['kind'] = 'withdrew',
): ClubEvent {
  const entrants = patchAt(event.entrants, entrant, { hasWithdrawn: true });
  return noted({ ...event, entrants }, signature, kind, [at(entrants, entrant).player]);
}

/** The places that a player can still play in, the best first. Two players who have merged bring one each. */
export function livePlaces(event: ClubEvent, player: string): number[] {
  const own = event.entrants.flatMap((other, entrant) =>
    other.player === player && !other.hasWithdrawn ? [entrant] : [],
  );
  if (own.length < 2) return own;
  const hasPairingLeft = (entrant: number): boolean =>
    event.format === 'winner-stays' ||
    event.pairings.some((pairing) => pairing.sides.includes(entrant) && !decisionOf(event, pairing));
  const ranked = standingsOf(event).flatMap(({ entrant }) => (own.includes(entrant) ? [entrant] : []));
  return ranked.some(hasPairingLeft) ? ranked.filter(hasPairingLeft) : ranked.slice(0, 1);
}

/** Withdraws those who are no longer members, and leaves nobody playing in two places. */
export function withOnlyMembers(
  event: ClubEvent,
  isMember: (player: string) => boolean,
  time: number,
): ClubEvent {
  return event.entrants.reduce((current, { player, hasWithdrawn }, entrant) => {
    if (player === null || hasWithdrawn) return current;
    const mayStay = isMember(player) && livePlaces(event, player).indexOf(entrant) < 1;
    return mayStay ? current : withdrawn(current, entrant, { by: null, at: time });
  }, event);
}

/** What has become of a live leg. One that is `lost` is gone or has decided nothing, and is played again. */
export type LegNews =
  | { readonly kind: 'finished'; readonly winner: Seat | null }
  | { readonly kind: 'deserted'; readonly by: readonly Seat[] }
  | { readonly kind: 'lost' };

/** A stand-in decides no pairing for its person, so a match that it won or drew is played again. */
export function legNewsOf({ seats }: MatchCount): LegNews {
  if (seats.some(({ isStandIn }) => isStandIn)) return { kind: 'lost' };
  const winner = seats.findIndex(({ result }) => result === 'won');
  return { kind: 'finished', winner: winner < 0 ? null : winner };
}

function deserted(event: ClubEvent, index: number, seats: readonly Seat[], time: number): ClubEvent {
  const pairing = at(event.pairings, index);
  const areMissing = inSeatOrder([seats.includes(0), seats.includes(1)], pairing.legs.length - 1);
  const ruled = withPairing(event, index, {
    ruling: { verdict: verdictWithout(areMissing), reason: 'absent' },
  });
  return (opponentsIn(pairing) ?? [])
    .filter((_, side) => areMissing[side])
    .reduce((current, entrant) => withdrawn(current, entrant, { by: null, at: time }, 'absent'), ruled);
}

function withLegWon(pairing: Pairing, winner: Seat | null): Pairing['legs'] {
  const leg = pairing.legs.length - 1;
  const verdict = winner === null ? 'draw' : at(inSeatOrder<0 | 1>([0, 1], leg), winner);
  return patchAt(pairing.legs, leg, { verdict });
}

/** News of a match that is not a live leg changes nothing, so hearing it twice does no harm. */
export function withLegNews(event: ClubEvent, code: string, news: LegNews, time: number): ClubEvent {
  const index = event.pairings.findIndex((pairing) => liveLeg(pairing)?.code === code);
  const pairing = event.pairings[index];
  if (!pairing) return event;
  if (news.kind === 'deserted') return deserted(event, index, news.by, time);
  return withPairing(event, index, {
    legs: news.kind === 'lost' ? finishedLegs(pairing) : withLegWon(pairing, news.winner),
  });
}

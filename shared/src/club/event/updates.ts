// Changes to a club event that no member asks for: a leg ends, or an entrant leaves the club.
import { at, patchAt } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { MatchCount } from '../../match/effects/results';
import { CLUB_LIMITS } from '../limits';
import { verdictWithout } from './advance';
import type { ClubEvent, Note, Pairing } from './event';
import { decisionOf, finishedLegs, inSeatOrder, liveLeg, opponentsIn, withPairing } from './pairing';
import { standingsOf } from './standings';

/** Who made a change, and when. */
export type Stamp = Pick<Note, 'by' | 'at'>;

export function withNote(
  event: ClubEvent,
  stamp: Stamp,
  kind: Note['kind'],
  players: Note['players'],
): ClubEvent {
  return { ...event, notes: [...event.notes, { ...stamp, kind, players }].slice(-CLUB_LIMITS.notesKept) };
}

export function withdrawn(
  event: ClubEvent,
  entrant: number,
  stamp: Stamp,
  kind: Note['kind'] = 'withdrew',
): ClubEvent {
  const entrants = patchAt(event.entrants, entrant, { hasWithdrawn: true });
  return withNote({ ...event, entrants }, stamp, kind, [at(entrants, entrant).player]);
}

/** The entrants that a player still plays as, best first. After two players merge there can be two. */
export function activeEntrants(event: ClubEvent, player: string): number[] {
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

/** Withdraws former members, and the second entrant of a merged player. */
export function withOnlyMembers(
  event: ClubEvent,
  isMember: (player: string) => boolean,
  time: number,
): ClubEvent {
  return event.entrants.reduce((current, { player, hasWithdrawn }, entrant) => {
    if (player === null || hasWithdrawn) return current;
    const mayStay = isMember(player) && activeEntrants(event, player).indexOf(entrant) < 1;
    return mayStay ? current : withdrawn(current, entrant, { by: null, at: time });
  }, event);
}

/** How a live leg ended. A `lost` leg was deleted or decided nothing, and is played again. */
export type LegEnding =
  | { readonly kind: 'finished'; readonly winner: Seat | null }
  | { readonly kind: 'deserted'; readonly by: readonly Seat[] }
  | { readonly kind: 'lost' };

/** A match that a stand-in bot won or drew is played again. */
export function legEndingOf({ seats }: MatchCount): LegEnding {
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

/** Changes nothing unless `code` is a live leg, so it is safe to call twice. */
export function withLegEnded(event: ClubEvent, code: string, ending: LegEnding, time: number): ClubEvent {
  const index = event.pairings.findIndex((pairing) => liveLeg(pairing)?.code === code);
  const pairing = event.pairings[index];
  if (!pairing) return event;
  if (ending.kind === 'deserted') return deserted(event, index, ending.by, time);
  return withPairing(event, index, {
    legs: ending.kind === 'lost' ? finishedLegs(pairing) : withLegWon(pairing, ending.winner),
  });
}

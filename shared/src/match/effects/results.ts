// What a match counts for. Players' records, inboxes, ratings, head-to-head scores and events all go by `countMatch`.
import { groupBy, uniq } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { BotLevel } from '../../engine/bot';
import type { Seat } from '../../engine/seats';
import type { Side } from '../../engine/sides';
import type { MatchResult } from '../../protocol/players';
import type { Handover } from '../record';

/** A result that takes the place of the board's: the winning side, a draw, or that the match counts for nothing. */
export type MatchRuling = Side | 'draw' | 'void';

/** Someone who held a seat, for the whole match or a part of it. */
export interface Participant {
  readonly seat: Seat;
  readonly side: Side;
  /** Null for a bot, and for a person who keeps no record here. */
  readonly player: string | null;
  readonly bot: BotLevel | null;
  /** How the seat ended on the board. Null if the match did not end. */
  readonly result: MatchResult | null;
  /** They took the seat over, or shared it by its private link. */
  readonly isLate?: boolean;
  /** Set if a bot or another person played the seat in their place. */
  readonly handover?: Handover;
}

/** What happened, before anything is made of it. */
export interface MatchFacts {
  /** Each seat has exactly one who is not late. */
  readonly participants: readonly Participant[];
  /** It had no hints, handicaps or given position. */
  readonly hasRatedTerms: boolean;
  readonly ruling: MatchRuling | null;
}

export interface PlayerResult {
  readonly player: string;
  readonly side: Side;
  /** Null if the match counts for nothing in their record. */
  readonly result: MatchResult | null;
}

/** A seat, under whoever started in it. */
export interface SeatResult extends Pick<Participant, 'player' | 'bot' | 'side' | 'result'> {
  /** Someone else won or drew in their place, which earns them nothing. */
  readonly isStandIn: boolean;
}

export interface MatchCount {
  readonly seats: readonly SeatResult[];
  readonly players: readonly PlayerResult[];
  readonly isRated: boolean;
}

export function resultUnder(ruling: MatchRuling, side: Side): MatchResult | null {
  if (ruling === 'void') return null;
  return ruling === 'draw' ? 'drawn' : ruling === side ? 'won' : 'lost';
}

/** A loss always counts. A win or a draw counts only for someone who was not replaced. */
function isStandIn({ result, handover }: Participant): boolean {
  return handover !== undefined && (result === 'won' || result === 'drawn');
}

/** Sitting down on another side later changes nothing for a player. Starting on two sides counts for nothing. */
function resultOfPlayer(player: string, parts: readonly Participant[]): PlayerResult {
  const starts = parts.filter(({ isLate }) => !isLate);
  const sides = uniq((starts.length > 0 ? starts : parts).map(({ side }) => side));
  const own = parts.filter(({ side }) => side === sides[0]);
  const hasChosenHelp = own.some((part) => part.handover === 'chosen' && isStandIn(part));
  const counts = sides.length === 1 && !hasChosenHelp && !own.every(isStandIn);
  return { player, side: at(sides, 0), result: counts ? at(own, 0).result : null };
}

/** Nobody loses rating to help that the winner chose. Help that the loser forced on them is no way out of a loss. */
function hadChosenHelp(starter: Participant, participants: readonly Participant[]): boolean {
  if (starter.result === 'lost') return false;
  return participants
    .filter(({ seat }) => seat === starter.seat)
    .some(({ player, handover }) =>
      player === starter.player ? handover === 'chosen' : starter.handover !== 'forced',
    );
}

export function countMatch({ ruling, hasRatedTerms, ...facts }: MatchFacts): MatchCount {
  const participants = facts.participants.map((participant): Participant => {
    if (ruling === null) return participant;
    const handover = participant.handover === 'chosen' ? participant.handover : undefined;
    return { ...participant, handover, result: resultUnder(ruling, participant.side) };
  });
  const people = participants.flatMap(({ player, ...rest }) => (player === null ? [] : { ...rest, player }));
  const players = Object.entries(groupBy(people, ({ player }) => player)).map(([player, parts]) =>
    resultOfPlayer(player, parts),
  );
  const starters = participants.filter(({ isLate }) => !isLate);
  const seats = starters.map((starter): SeatResult => {
    const { player, bot, side, result } = starter;
    const isCredited = players.some((other) => other.player === player && other.result !== null);
    return { player, bot, side, result, isStandIn: isStandIn(starter) && !isCredited };
  });
  const isRated =
    hasRatedTerms &&
    uniq(starters.flatMap(({ player }) => player ?? [])).length === starters.length &&
    starters.every((starter) => starter.result !== null && !hadChosenHelp(starter, participants));
  return { seats, players, isRated };
}

type SideResult = Pick<PlayerResult, 'side' | 'result'>;

/** A result head to head. Partners have not met, and nor have two who both lost to a third. */
export function resultAgainst(own: SideResult, other: SideResult): MatchResult | null {
  if (own.side === other.side || own.result === null) return null;
  if (own.result === 'lost') return other.result === 'won' || other.result === 'drawn' ? 'lost' : null;
  return own.result === 'drawn' && other.result === 'lost' ? 'won' : own.result;
}

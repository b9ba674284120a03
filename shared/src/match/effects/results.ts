// Turns a match into results. Players' records, inboxes, ratings and club events all use `countMatch`.
import { groupBy, uniq } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { BotLevel } from '../../engine/bot';
import { leadersOf, type Outcome } from '../../engine/ending';
import { sideOf, sidesFor, type Seat, type Side } from '../../engine/seats';
import { fieldOf } from '../../files/fields';
import type { MatchResult } from '../../protocol/players';
import type { Handover, MatchRecord, PastTenure } from '../record';
import { keysOf, NOBODY, playersAmong } from '../seats/keys';
import { tenuresOf } from '../seats/tenures';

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

/** An organiser's result, which replaces the board's: the winning side, a draw, or `void` for no result. */
export type MatchRuling = Side | 'draw' | 'void';

/** Someone who held a seat, for the whole match or a part of it. */
interface Participant {
  readonly seat: Seat;
  readonly side: Side;
  /** Null for a bot, and for a person who has no player. */
  readonly player: string | null;
  readonly bot: BotLevel | null;
  /** How the seat ended on the board. Null if the match did not end. */
  readonly result: MatchResult | null;
  /** They took the seat over, or shared it by its private link. */
  readonly isLate?: boolean;
  /** Set if a bot or another person played the seat for them. */
  readonly handover?: Handover;
}

/** Who took part and how it ended, before any results are worked out. */
export interface MatchFacts {
  /** Each seat has exactly one participant who is not `isLate`. */
  readonly participants: readonly Participant[];
  /** The match had no hints, handicaps or given starting state. */
  readonly hasRatedTerms: boolean;
  readonly ruling: MatchRuling | null;
}

export interface PlayerResult {
  readonly player: string;
  readonly side: Side;
  /** Null if the match counts for nothing in their record. */
  readonly result: MatchResult | null;
}

/** A seat's result, credited to whoever started in it. */
export interface SeatResult extends Pick<Participant, 'player' | 'bot' | 'side' | 'result'> {
  /** A stand-in won or drew the seat, so the starter gets no credit. */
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

/** Only the side that a player started on counts. Starting on two sides gives no result. */
function resultOfPlayer(player: string, parts: readonly Participant[]): PlayerResult {
  const starts = parts.filter(({ isLate }) => !isLate);
  const sides = uniq((starts.length > 0 ? starts : parts).map(({ side }) => side));
  const own = parts.filter(({ side }) => side === sides[0]);
  const hasChosenHelp = own.some((part) => part.handover === 'chosen' && isStandIn(part));
  const counts = sides.length === 1 && !hasChosenHelp && !own.every(isStandIn);
  return { player, side: at(sides, 0), result: counts ? at(own, 0).result : null };
}

/** A match is unrated if the winner chose to get help. Help that the loser forced on them leaves it rated. */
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

/** The head-to-head result. There is none between partners, or between two who both lost to a third. */
export function resultAgainst(own: SideResult, other: SideResult): MatchResult | null {
  if (own.side === other.side || own.result === null) return null;
  if (own.result === 'lost') return other.result === 'won' || other.result === 'drawn' ? 'lost' : null;
  return own.result === 'drawn' && other.result === 'lost' ? 'won' : own.result;
}

import { BOT_LEVELS } from '../engine/bot';
import type { Outcome } from '../engine/ending';
import type { GameId } from '../engine/game';
import type { Seat } from '../engine/seats';

export type Phase = 'lobby' | 'playing' | 'finished';

export const SEAT_KINDS = ['human', ...BOT_LEVELS] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

/** Why a club has decided a match: an organiser's walkover or correction, or a player who withdrew or stayed away. */
export const RULING_REASONS = ['walkover', 'corrected', 'withdrawn', 'absent'] as const;
export type RulingReason = (typeof RULING_REASONS)[number];

export const RULED_RESULTS = ['won', 'lost', 'drawn', 'void'] as const;
export type RuledResult = (typeof RULED_RESULTS)[number];

export interface SeatState {
  readonly kind: SeatKind;
  /** Empty unless a person owns the seat. A bot that stands in for someone keeps their name. */
  readonly name: string;
  readonly ready: boolean;
  readonly online: boolean;
  /** It has kept the other players waiting for so long that they may hand the seat on. */
  readonly absent: boolean;
  /** Seconds until it is `absent`, as this state is sent. 0 if nobody is counting. */
  readonly waitSeconds: number;
  /** Once a nudge is `ignored`, the others may start the `countdown`. */
  readonly nudge: '' | 'sent' | 'ignored' | 'countdown';
  /** `open` until the player that the seat is kept for is ready. */
  readonly challenge: '' | 'open' | 'declined';
  /** It cannot be freed, or given to a bot before the start. */
  readonly reserved: boolean;
  /** Its player has been deleted, or after the end is no longer in the match's club. Either rules out a rematch. */
  readonly gone: '' | 'deleted' | 'left-club';
  /** The result that a club's ruling gives it, in place of the board's. */
  readonly ruled: RuledResult | '';
  /** It won or drew after a bot had played for its player, whose record so gets nothing. */
  readonly uncounted: boolean;
  readonly wantsRematch: boolean;
  readonly offersDraw: boolean;
  readonly offersPause: boolean;
  /** Turns in a row that ran out of time. */
  readonly timeouts: number;
  /** Matches won before this one, in its chain of rematches. */
  readonly wins: number;
}

/** The room's synchronised state: who sits where, and on what terms. The battlefield travels as messages. */
export interface RoomState {
  readonly phase: Phase;
  readonly seats: readonly SeatState[];
  readonly spectators: number;
  readonly public: boolean;
  /** Listed before it starts, for anyone to join. */
  readonly open: boolean;
  readonly closedToSpectators: boolean;
  /** It is a club's, and no organiser has opened it to others. */
  readonly membersOnly: boolean;
  /** It decides a pairing of a club's event, so nobody may hand their own seat to a bot. */
  readonly inEvent: boolean;
  /** Empty unless its club has ruled on it. */
  readonly ruling: RulingReason | '';
  /** The host allows hints. Against bots alone they are always allowed. */
  readonly hints: boolean;
  /** The pages show odds and threats on the board. */
  readonly aids: boolean;
  /** The pages show watchers what a player is lining up, unless that player says otherwise. */
  readonly liveAim: boolean;
  /** The id of the spectator who may draw for the others, or empty. */
  readonly commentator: string;
  /** It goes on from a given position, so nobody brings a loadout. */
  readonly resumed: boolean;
  /** 0 without a clock. */
  readonly turnSeconds: number;
  readonly paused: boolean;
  /** Empty until the match is over. */
  readonly seed: string;
  /** Empty until every player has asked for a rematch. */
  readonly rematchCode: string;
}

export function isOpenSeat(seat: Pick<SeatState, 'kind' | 'name'>): boolean {
  return seat.kind === 'human' && seat.name === '';
}

export interface MatchSummary {
  readonly code: string;
  /** The code of the first match in a chain of rematches. Tokens hold for the whole chain. */
  readonly series: string;
  readonly game: GameId;
  readonly phase: Phase;
  readonly seq: number;
  readonly outcome: Outcome | null;
  readonly toAct: readonly Seat[];
  readonly seats: readonly Pick<SeatState, 'kind' | 'name'>[];
}

export interface ListedMatch extends MatchSummary {
  readonly spectators: number;
}

export const TIMEOUTS_TO_FORFEIT = 3;

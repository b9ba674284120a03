import { BOT_LEVELS } from '../engine/bot';
import type { Outcome } from '../engine/ending';
import type { GameId } from '../engine/game';
import type { Seat } from '../engine/seats';

export const PHASES = ['lobby', 'playing', 'finished'] as const;
type Phase = (typeof PHASES)[number];

export const SEAT_KINDS = ['human', ...BOT_LEVELS] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

/** Why a club has decided a match: an organiser's walkover or correction, or a player who withdrew or stayed away. */
export const RULING_REASONS = ['walkover', 'corrected', 'withdrawn', 'absent'] as const;
export type RulingReason = (typeof RULING_REASONS)[number];

export const RULED_RESULTS = ['won', 'lost', 'drawn', 'void'] as const;
type RuledResult = (typeof RULED_RESULTS)[number];

export interface SeatState {
  readonly kind: SeatKind;
  /** Empty unless a person owns the seat. A bot that stands in for someone keeps their name. */
  readonly name: string;
  readonly ready: boolean;
  /** The seat's person is a host of the match. */
  readonly host: boolean;
  /** The seat has given its sealed order for the open round. */
  readonly ordered: boolean;
  readonly online: boolean;
  /** The seat has kept the others waiting for so long that they may free it or hand it to a bot. */
  readonly absent: boolean;
  /** Seconds until the seat is `absent`, from when this state was sent. 0 if there is no countdown. */
  readonly waitSeconds: number;
  /** Once a nudge is `ignored`, the others may start the `countdown`. */
  readonly nudge: '' | 'sent' | 'ignored' | 'countdown';
  /** `open` until the challenged player is ready. */
  readonly challenge: '' | 'open' | 'declined';
  /** The seat cannot be freed, nor given to a bot before the start. */
  readonly reserved: boolean;
  /** The seat's player was deleted, or has left the match's club since the end. Either prevents a rematch. */
  readonly gone: '' | 'deleted' | 'left-club';
  /** The result from a club's ruling, which replaces the board's. */
  readonly ruled: RuledResult | '';
  /** The seat won or drew after a bot had played for its player, so the player gets no result. */
  readonly uncounted: boolean;
  /** The emblem that the seat's player drew, or empty. */
  readonly doodle: string;
  /** A host has cleared this player's doodle, so they may show none for the rest of the series. */
  readonly doodleCleared: boolean;
  readonly wantsRematch: boolean;
  readonly offersDraw: boolean;
  readonly offersPause: boolean;
  /** Turns or rounds in a row that ran out of time. */
  readonly timeouts: number;
  /** Matches won earlier in the series. */
  readonly wins: number;
}

/** The room's synchronised state: the seats and the settings. The game's state travels as messages. */
export interface RoomState {
  readonly phase: Phase;
  readonly seats: readonly SeatState[];
  readonly spectators: number;
  readonly public: boolean;
  /** Listed before it starts, for anyone to join. */
  readonly open: boolean;
  readonly closedToSpectators: boolean;
  /** The match is a club's, and no organiser has opened it to others. */
  readonly membersOnly: boolean;
  /** The match decides a pairing in a club event, so nobody may hand their own seat to a bot. */
  readonly inEvent: boolean;
  /** Empty unless its club has ruled on it. */
  readonly ruling: RulingReason | '';
  /** The host allows hints. Against bots alone they are always allowed. */
  readonly hints: boolean;
  /** The pages show odds and threats on the board. */
  readonly aids: boolean;
  /** Spectators see a player's aim before it is confirmed, unless that player turns it off. */
  readonly liveAim: boolean;
  /** The id of the spectator who may draw for the others, or empty. */
  readonly commentator: string;
  /** The match starts from a given state, so nobody brings a loadout. */
  readonly resumed: boolean;
  /** Everyone moves at once, and the lobby grows as people come. */
  readonly party: boolean;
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
  /** The code of the series' first match. Tokens work for the whole series. */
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

/** What a card in a list of matches shows. */
export type MatchCardView = Pick<MatchSummary, 'code' | 'game' | 'phase' | 'seq' | 'seats'>;

/** The state of the room `public`. The match with the latest move comes first. */
export interface PublicState {
  readonly matches: readonly (MatchCardView & Pick<ListedMatch, 'spectators'>)[];
}

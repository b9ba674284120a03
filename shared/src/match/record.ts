import type { Outcome } from '../engine/ending';
import type { GameId } from '../engine/game';
import type { AnyOptions, AnyState } from '../engine/game-types';
import type { Header } from '../engine/log';
import type { Seat } from '../engine/seats';
import type { Tenure } from '../engine/tenure';
import type { Requests } from '../protocol/messages';
import type { Phase, RuledResult, RulingReason, SeatKind } from '../protocol/room-state';

/** The last entry and the last line of chat that someone has had on screen. */
export type Seen = Pick<Requests['look'], 'seq' | 'line'>;

/** Whose a seat is. Each is a key: a token's hash, or a player's id behind a prefix. */
export interface Held {
  /** Whoever sat down. Kept while a bot stands in, so that they can take the seat back. */
  readonly holder: string | null;
  /** The holder's private links, and the players who have brought one of the seat's tokens. */
  readonly sharedWith?: readonly string[];
}

/** Who gave a person's seat to a bot or freed it: their own side, or an opponent who had waited for them. */
export type Handover = 'chosen' | 'forced';

export interface SeatRecord extends Held {
  readonly kind: SeatKind;
  readonly name: string;
  /** The host sat down here. */
  readonly isHost?: boolean;
  readonly nonce: string;
  /** Secret until the match starts. */
  readonly loadout: unknown;
  readonly ready: boolean;
  readonly wins: number;
  readonly seen?: Seen;
  /** The player who reserved this seat for its holder. */
  readonly challenger?: string;
  /** It is its holder's for the whole match: nobody can free it, and a bot can only stand in. */
  readonly isReserved?: boolean;
  /** It is free because a challenge was turned down. */
  readonly isDeclined?: boolean;
  /** A bot has stood in from the start for a holder who never came. */
  readonly isUnclaimed?: boolean;
  /** How the bot that stands in now got the seat. */
  readonly standIn?: Handover;
  /** Set once a stand-in has moved. One that was forced is forgotten when the holder takes the seat back. */
  readonly handover?: Handover;
  /** What the match's club has made of it. */
  readonly ruling?: { readonly result: RuledResult; readonly reason: RulingReason };
}

/** A tenure whose holder has left. `to` is null if the seat was out by then, so that nobody can follow them. */
export interface PastTenure extends Tenure, Held, Pick<SeatRecord, 'isUnclaimed' | 'handover'> {}

/** The others are waiting for a seat. Any later entry ends the wait. */
export interface Wait {
  readonly seat: Seat;
  readonly seq: number;
  readonly stage: 'away' | 'nudged' | 'countdown';
  /** In service time. */
  readonly until: number;
}

export interface Clock {
  readonly turnMs: number;
  /** The turn that `deadline` belongs to. */
  readonly turn: number;
  /** In service time. */
  readonly deadline: number;
  readonly pausedAt: number | null;
  /** For each seat, its turns in a row that ran out. */
  readonly timeouts: readonly number[];
  /** This turn ran out, and a bot is finishing it. */
  readonly isOverrun: boolean;
}

/** The seats that have said yes so far. */
export type Offers = Readonly<Record<'draw' | 'pause', readonly Seat[]>>;
export const NO_OFFERS: Offers = { draw: [], pause: [] };

/** The part of a record that a move changes. */
export interface Progress {
  readonly phase: Phase;
  readonly seq: number;
  readonly toAct: readonly Seat[];
  readonly outcome: Outcome | null;
  readonly clock: Clock | null;
  readonly offers: Offers;
  readonly wakeAt: number | null;
}

/** Each number is that of the last line of chat that someone may not read. */
export interface ChatAccess {
  /** By holder: when they last became a player or a spectator. */
  readonly sinceRole: Readonly<Record<string, number>>;
  /** For the spectators' chat: when the match was last opened to more people. */
  readonly sinceOpening: number;
  /** By visitor id: what holds in place of `sinceOpening` for those who were there before. */
  readonly earlyVisitors: Readonly<Record<string, number>>;
}
export const FULL_CHAT_ACCESS: ChatAccess = { sinceRole: {}, sinceOpening: 0, earlyVisitors: {} };

/** Where a match's tokens and shared seats came from, so that signing a device out can end them. */
export interface KeyOrigins {
  /** For each key, the devices that made it or brought it, and their players. */
  readonly byKey: Readonly<Record<string, readonly string[]>>;
  /** The hashes of the latest tokens that were ended, which must not be shared again. */
  readonly revoked: readonly string[];
}

/** As `wakeAt`: the match was changed without being loaded, and must be loaded to see what follows. */
export const WAKE_AT_ONCE = 0;

/** The club that a match, or the first of its series, was made in. The club may since have been deleted. */
export interface MatchClub {
  readonly id: string;
  /** It decides a pairing, so nobody may hand their own seat to a bot. */
  readonly isEvent: boolean;
  /** Until an organiser opens it, only its players, the members and the club's screens get in. */
  readonly isMembersOnly: boolean;
}

export const CLUB_ACCESS = ['organiser', 'member', 'screen'] as const;
export type ClubAccess = (typeof CLUB_ACCESS)[number];

/** All that is stored about a match, apart from its entries. */
export interface MatchRecord extends Progress {
  readonly code: string;
  readonly series: string;
  readonly game: GameId;
  readonly club?: MatchClub;
  /** These three are as the host ticked them. `isListed` and `isClosedToSpectators` give their joint effect. */
  readonly isPublic: boolean;
  readonly isOpen: boolean;
  readonly isClosed: boolean;
  readonly chatAccess: ChatAccess;
  /** The ids of the spectators that the host has removed. */
  readonly removed: readonly string[];
  readonly hasHints: boolean;
  readonly hasAids: boolean;
  readonly hasLiveAim: boolean;
  /** A visitor's id. */
  readonly commentator: string | null;
  readonly options: AnyOptions;
  /** What play starts from, or null for the game's own start. */
  readonly position: AnyState | null;
  readonly seats: readonly SeatRecord[];
  readonly tenures: readonly PastTenure[];
  readonly waits: readonly Wait[];
  readonly hostTokenHash: string;
  /** The keys of those who host without that token. */
  readonly hosts: readonly string[];
  /** Missing from a match that was stored before origins were. */
  readonly keyOrigins?: KeyOrigins;
  readonly seed: string;
  /** Null in the lobby. */
  readonly header: Header | null;
  readonly rematchCode: string | null;
  readonly createdAt: number;
}

/** Who is behind a connection. */
export interface Visitor {
  /** Safe to show to others. It is the same for one token throughout a chain of rematches. */
  readonly id: string;
  /** A seat that they take is held by the first. Someone who only watches has none. */
  readonly keys: readonly string[];
  /** Every key that they showed, also if they only watch. */
  readonly shownKeys: readonly string[];
  /** They only watch, but a seat or hosting that `shownKeys` have gets them into a closed match. */
  readonly isOwnScreen?: boolean;
  readonly hasHostToken: boolean;
  readonly wantsShow?: boolean;
  /** The ids of their player and device, if they came as one. Someone who only watches has these too. */
  readonly player?: string;
  readonly device?: string;
  /** What they are in the match's club, if anything. */
  readonly clubAccess?: ClubAccess;
  /** A member of the match's club sits and chats under their label there, whatever name they send. */
  readonly label?: string;
}

export function vacantSeat(kind: SeatKind): SeatRecord {
  return {
    kind,
    name: '',
    holder: null,
    nonce: '',
    loadout: null,
    ready: kind !== 'human',
    wins: 0,
  };
}

export function isListed({ isPublic, isOpen }: MatchRecord): boolean {
  return isPublic || isOpen;
}

export function isClosedToSpectators(record: MatchRecord): boolean {
  return record.isClosed && !isListed(record);
}

export function isBotsOnly(seats: readonly SeatRecord[]): boolean {
  return seats.every(({ kind }) => kind !== 'human');
}

// What a club's routes return. People are named by id, and `ClubView` has their names.
import type { GameId } from '../engine/game';
import type { SeatResult } from '../match/effects/results';
import type { PlayerName, Score } from '../protocol/players';
import type { MatchSummary } from '../protocol/room-state';
import type { DailyResult } from '../solo/progress';
import type { ClubEvent, Decision, FormatId, Pairing } from './event/event';
import type { EntrantStanding } from './event/standings';
import type { ClubRole, SharedThing } from './requests';

/** All that a non-member may see. */
export interface Invitation {
  readonly name: string;
  readonly isMember: boolean;
}

interface MemberName extends PlayerName {
  /** The name, with a number if another member had it first. It stays until the member is renamed. */
  readonly label: string;
}

export interface MemberView extends MemberName {
  readonly role: ClubRole;
  readonly isHere: boolean;
  readonly isPlaying: boolean;
}

export interface LiveMatch extends MatchSummary {
  readonly event: string | null;
  /** By seat. Null is a bot, a guest or a free seat. */
  readonly players: readonly (string | null)[];
  readonly host: string | null;
  readonly createdAt: number;
}

export interface EventSummary {
  readonly id: string;
  readonly format: FormatId;
  /** A game's id, or `rotation`. */
  readonly game: string;
  readonly phase: 'playing' | 'finished';
  readonly champion: string | null;
  readonly startedAt: number;
}

export interface ClubView {
  /** The invitation's code, which may be newer than the one that was asked for. */
  readonly code: string;
  readonly name: string;
  /** Rises with every change but a line of chat. */
  readonly revision: number;
  readonly lastLine: number;
  readonly members: readonly MemberView[];
  readonly formerMembers: readonly MemberName[];
  readonly matches: readonly LiveMatch[];
  /** The running club events, or else the latest. */
  readonly events: readonly EventSummary[];
}

export interface PairingView extends Omit<Pairing, 'ruling'> {
  readonly score: readonly [number, number];
  readonly decision: Decision | null;
}

export interface EventView
  extends EventSummary, Pick<ClubEvent, 'preset' | 'clock' | 'bestOf' | 'length' | 'entrants' | 'notes'> {
  readonly pairings: readonly PairingView[];
  /** Every leg, plus a null code for each pairing with no leg yet. `players` are by seat, where known. */
  readonly matches: readonly {
    readonly code: string | null;
    readonly round: number;
    readonly players: readonly (string | null)[];
  }[];
  readonly standings: readonly EntrantStanding[];
  /** The entrant who has won, which may be a bot. */
  readonly winner: number | null;
  readonly queue: readonly number[];
  /** How long a pairing waits for someone who has not come. */
  readonly waitSeconds: number;
}

/** What a club keeps of a match once it is over. */
export interface PlayedMatch {
  readonly code: string;
  readonly game: GameId;
  readonly event: string | null;
  /** A guest's seat has no player. If a ruling voided the match, no seat has a result. */
  readonly seats: readonly SeatResult[];
  readonly isRated: boolean;
  /** Its result was ruled, and not played out. */
  readonly isRuled: boolean;
  readonly finishedAt: number;
}

interface Rating extends Score {
  readonly player: string;
  readonly rating: number;
  readonly isProvisional: boolean;
  /** At each of the game's `times`, or null before their first match. */
  readonly history: readonly (number | null)[];
}

export interface GameRatings {
  readonly game: GameId;
  readonly times: readonly number[];
  /** The best first. */
  readonly ratings: readonly Rating[];
}

export interface ClubStats {
  readonly games: readonly GameRatings[];
  /** By player and then by opponent, in rated matches of any game. */
  readonly headToHead: Readonly<Partial<Record<string, Readonly<Partial<Record<string, Score>>>>>>;
}

export interface ClubLine {
  readonly number: number;
  readonly player: string;
  readonly text: string;
  readonly at: number;
}

export interface ShelfItem extends Omit<SharedThing, 'text'> {
  readonly id: string;
  readonly player: string;
}

/** One of a player's clubs, with its live matches. */
export interface OwnClub {
  readonly code: string;
  readonly name: string;
  readonly matches: readonly {
    readonly code: string;
    readonly event: string | null;
    /** `called` while a reserved seat waits for them, and `playing` while a match of theirs is being played in real time. */
    readonly part: 'called' | 'playing' | null;
  }[];
}

/** All that a club's screen shows. */
export interface ScreenView {
  readonly club: ClubView;
  /** The latest club event. */
  readonly event: EventView | null;
}

/** One member's daily challenges, as their own devices have reported them. */
export interface MemberDaily {
  readonly player: string;
  readonly results: Readonly<Record<GameId, DailyResult>>;
}

// The reply types of the player routes.
import type { GameId } from '../engine/game';
import type { MatchResult, PlayerName, Score, Standing } from '../protocol/players';
import type { MatchCardView, MatchSummary } from '../protocol/room-state';

export interface InboxMatch extends MatchSummary {
  readonly standing: Standing;
  readonly yourTurn: boolean;
  readonly result: MatchResult | null;
  /** Null unless this player's clock is running. */
  readonly leftMs: number | null;
  readonly hasUnreadChat: boolean;
  /** Who challenged this player to the match, while the challenge is unanswered. */
  readonly challenger: PlayerName | null;
  /** Someone has declined a challenge to this match. */
  readonly isDeclined: boolean;
}

export type InboxCardView = MatchCardView & Omit<InboxMatch, keyof MatchSummary | 'yourTurn'>;

/** The state of the room `inbox`, without its `clubs`. */
export interface InboxState extends PlayerName {
  readonly doodle: string;
  /** When the server last read the player's matches and devices, in Unix milliseconds. */
  readonly readAt: number;
  /** The first page, plus one extra match if there is a next page. */
  readonly matches: readonly InboxCardView[];
}

export interface Device {
  readonly id: string;
  /** The browser and operating system from the User-Agent header, or empty if unknown. */
  readonly label: string;
  /** Null for a device added by version 0.1.0, which did not store the time. */
  readonly addedAt: number | null;
  readonly seenAt: number;
  readonly isThis: boolean;
  readonly hasAlerts: boolean;
  /** This device created or used the recovery link. Signing it out from another device revokes the link. */
  readonly hasRecoveryLink: boolean;
  /** The ids of the devices paired through this one, which the requesting device would sign out along with it. */
  readonly signsOutWith: readonly string[];
}

/** Signed out by itself, by another of the player's devices, to make room for a new device, or by deleting the player. */
export type SignOutReason = 'self' | 'remote' | 'replaced' | 'deleted';

export interface Friend extends PlayerName {
  /** The friend's name, with a number added if another friend's name looks the same. */
  readonly label: string;
  /** The player's results against this friend. Matches played on the same side are not counted. */
  readonly score: Score;
  readonly isBlocked: boolean;
}

export interface Profile extends PlayerName {
  /** The emblem that the player drew, or empty. */
  readonly doodle: string;
  readonly devices: readonly Device[];
  readonly games: readonly { readonly game: GameId; readonly score: Score }[];
  readonly friends: readonly Friend[];
  readonly hasRecoveryLink: boolean;
  /** Whether alerts about the player's private matches may go to the server's webhook. Null if there is no webhook. */
  readonly announces: boolean | null;
  /** How many days of server uptime a deleted player stays in the backups. 0 if backups are off. */
  readonly backupDays: number;
}

export const SHELVES = ['armies', 'maps', 'solved'] as const;

export interface KeptThing {
  readonly shelf: (typeof SHELVES)[number];
  readonly id: string;
  /** JSON, which the server stores without parsing. */
  readonly text: string;
}

export interface Kept {
  readonly things: readonly KeptThing[];
  /** When the database was last restored from a backup, or 0. Items uploaded before then may have been lost. */
  readonly restoredAt: number;
}

// What a player's routes give.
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
  /** The player whose challenge waits for an answer. */
  readonly challenger: PlayerName | null;
  /** Someone has turned down a seat here. */
  readonly isDeclined: boolean;
}

export type InboxCardView = MatchCardView & Omit<InboxMatch, keyof MatchSummary | 'yourTurn'>;

/** The state of the room `inbox`, without its `clubs`. */
export interface InboxState extends PlayerName {
  /** When the server last read the player's matches and devices, in Unix milliseconds. */
  readonly readAt: number;
  /** The first page, and one more if there is a next page. */
  readonly matches: readonly InboxCardView[];
}

export interface Device {
  readonly id: string;
  /** Its browser and system, or empty if it did not say. */
  readonly label: string;
  /** Null if version 0.1.0 added it. */
  readonly addedAt: number | null;
  readonly seenAt: number;
  readonly isThis: boolean;
  readonly hasAlerts: boolean;
  /** It made or used the recovery link, which ends if it is signed out from another device. */
  readonly hasRecoveryLink: boolean;
  /** The ids of the devices that came in through it, and go with it if the device that asks signs it out. */
  readonly signsOutWith: readonly string[];
}

/** By the device itself, from another of the player's, to make room for a new one, or with the player's deletion. */
export type SignOutReason = 'self' | 'remote' | 'replaced' | 'deleted';

export interface Friend extends PlayerName {
  /** Their name, with a number if another friend's looks the same. */
  readonly label: string;
  /** The results against them. Matches as partners count for neither. */
  readonly score: Score;
  readonly isBlocked: boolean;
}

export interface Profile extends PlayerName {
  readonly devices: readonly Device[];
  readonly games: readonly { readonly game: GameId; readonly score: Score }[];
  readonly friends: readonly Friend[];
  readonly hasRecoveryLink: boolean;
  /** Whether their private matches may reach the server's webhook. Null if it has none. */
  readonly announces: boolean | null;
  /** For how many more of the server's days its backups hold a player who is deleted. 0 if it makes none. */
  readonly backupDays: number;
}

export const SHELVES = ['armies', 'maps', 'solved'] as const;

export interface KeptThing {
  readonly shelf: (typeof SHELVES)[number];
  readonly id: string;
  /** JSON, which the server does not look into. */
  readonly text: string;
}

export interface Kept {
  readonly things: readonly KeptThing[];
  /** When the database was last restored from a backup, or 0. What a device sent before then may be missing. */
  readonly restoredAt: number;
}

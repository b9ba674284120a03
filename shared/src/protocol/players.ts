// What the routes for players take and give.
import type { GameId } from '../engine/game';
import type { MatchSummary } from './room-state';

export const PAIRING = { codeLength: 8, minutes: 10 };

export interface PlayerName {
  readonly id: string;
  readonly name: string;
}

export type MatchResult = 'won' | 'lost' | 'drawn';
export type Score = Readonly<Record<MatchResult, number>>;

/** In the order of the inbox. Someone who has `left` gave up their seat in a match that goes on. */
export const STANDINGS = ['your-turn', 'waiting', 'hosting', 'left', 'finished'] as const;
export type Standing = (typeof STANDINGS)[number];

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

/** The seat tokens of one match, which a browser hands to its player. */
export interface Claim {
  readonly code: string;
  readonly token?: string;
  readonly hostToken?: string;
  /** Claims only the lines of chat that the token said, and no seat. */
  readonly chatOnly?: boolean;
}

export const SHELVES = ['armies', 'maps', 'solved'] as const;

export interface KeptThing {
  readonly shelf: (typeof SHELVES)[number];
  readonly id: string;
  /** JSON, which the server does not look into. */
  readonly text: string;
}

/** An edit, or with no text a deletion. */
export interface KeptChange extends Omit<KeptThing, 'text'> {
  readonly text: string | null;
  /** The SHA-256 of the text that this device last had from the server, if any. */
  readonly base: string | null;
}

export interface Kept {
  readonly things: readonly KeptThing[];
  /** When the database was last restored from a backup, or 0. What a device sent before then may be missing. */
  readonly restoredAt: number;
}

export type AlertKind = 'turn' | 'deadline' | 'nudge' | 'challenge' | 'ready' | 'start' | 'end';

/** What a push carries. The device puts it into its own language. */
export interface PushedAlert {
  readonly kind: AlertKind;
  readonly code: string;
  readonly game: GameId;
  /** The game's name in English. */
  readonly title: string;
  /** The other people at the table. */
  readonly names: readonly string[];
  readonly result: MatchResult | null;
  /** Present if the player forfeits should this turn run out. */
  readonly isLastChance?: true;
}

// What a match knows of players.
import type { GameId } from '../engine/game';

export interface PlayerName {
  readonly id: string;
  readonly name: string;
}

export type MatchResult = 'won' | 'lost' | 'drawn';
export type Score = Readonly<Record<MatchResult, number>>;

/** In the order of the inbox. Someone who has `left` gave up their seat in a match that goes on. */
export const STANDINGS = ['your-turn', 'waiting', 'hosting', 'left', 'finished'] as const;
export type Standing = (typeof STANDINGS)[number];

export type AlertKind = 'turn' | 'deadline' | 'nudge' | 'challenge' | 'ready' | 'start' | 'end';

/** The payload of a push message. The device words it in its own language. */
export interface PushedAlert {
  readonly kind: AlertKind;
  readonly code: string;
  readonly game: GameId;
  /** The game's name in English. */
  readonly title: string;
  /** The other people in the match. */
  readonly names: readonly string[];
  readonly result: MatchResult | null;
  /** Present if the player will forfeit when this turn runs out. */
  readonly isLastChance?: true;
}

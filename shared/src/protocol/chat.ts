import type { Seat } from '../engine/seats';

export const CHAT = { maxLength: 280, burst: 5, burstSeconds: 10, linesKept: 200 };

export const EMOTES = ['shh', 'hello', 'nice', 'ouch', 'hmm', 'good-game'] as const;
type Emote = (typeof EMOTES)[number];

export const CHANNELS = ['players', 'spectators', 'team'] as const;
type Channel = (typeof CHANNELS)[number];

export interface ChatLine {
  readonly number: number;
  readonly channel: Channel;
  /** Tells speakers apart whatever they call themselves. */
  readonly author: string;
  readonly seat: Seat | null;
  /** Empty for a spectator who gave none. */
  readonly name: string;
  /** A line has one of these two. */
  readonly text?: string;
  readonly emote?: Emote;
  /** On a spectator's line from before the start, which the players may read too. */
  readonly isInLobby?: boolean;
  readonly at: number;
}

export interface Spectator {
  readonly id: string;
  /** The name that they last chatted under, or empty. */
  readonly name: string;
}

import type { Seat } from '../engine/seats';
import type { Refusal } from '../text/phrase';
import { phrase } from '../text/phrases';

export const CHAT = { maxLength: 280, burst: 5, burstSeconds: 10, linesKept: 200 };

/** Refuses a new line from an author whose earlier lines, sent at `sentAt`, have used up the burst limit. */
export function chatRefusal(sentAt: readonly number[], now: number): Refusal | null {
  const { burst: count, burstSeconds: seconds } = CHAT;
  const recent = sentAt.filter((at) => Math.abs(now - at) < seconds * 1000);
  return recent.length >= count ? phrase('chat-too-fast', { count, seconds }) : null;
}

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

import * as z from 'zod';
import type { Refusal } from '../text/phrase';
import { phrase } from '../text/phrases';

export const CHAT = { maxLength: 280, burst: 5, burstSeconds: 10, linesKept: 200 };

function isUsedUp(
  limit: { count: number; seconds: number },
  sentAt: readonly number[],
  now: number,
): boolean {
  return sentAt.filter((at) => Math.abs(now - at) < limit.seconds * 1000).length >= limit.count;
}

/** Refuses a new line from an author whose earlier lines, sent at `sentAt`, have used up the burst limit. */
export function chatRefusal(sentAt: readonly number[], now: number): Refusal | null {
  const limit = { count: CHAT.burst, seconds: CHAT.burstSeconds };
  return isUsedUp(limit, sentAt, now) ? phrase('chat-too-fast', limit) : null;
}

export const EMOTES = ['shh', 'hello', 'nice', 'ouch', 'hmm', 'good-game'] as const;

/** Emotes that also show at the player's tank, for spectators too. */
export const TAUNTS = ['raspberry', 'missed-me', 'yawn', 'you-next'] as const;
export type Taunt = (typeof TAUNTS)[number];

/** For each seat. docs/playing.md states it. */
export const TAUNT_LIMIT = { count: 3, seconds: 30 };

export function tauntIn({ emote }: Pick<ChatLine, 'emote'>): Taunt | undefined {
  return TAUNTS.find((taunt) => taunt === emote);
}

/** Refuses a taunt from a seat whose earlier ones, sent at `sentAt`, have used up the limit. */
export function tauntLimitRefusal(sentAt: readonly number[], now: number): Refusal | null {
  return isUsedUp(TAUNT_LIMIT, sentAt, now) ? phrase('taunt-too-fast', TAUNT_LIMIT) : null;
}

export const chatLineSchema = z.object({
  number: z.number(),
  channel: z.enum(['players', 'spectators', 'team']),
  /** The writer's visitor id, which does not depend on their name. */
  author: z.string(),
  seat: z.number().nullable(),
  /** Empty for a spectator who gave none. */
  name: z.string(),
  /** A line has either `text` or `emote`. */
  text: z.string().optional(),
  emote: z.enum([...EMOTES, ...TAUNTS]).optional(),
  /** Set on a spectator's line from before the start, which the players may read too. */
  isInLobby: z.boolean().optional(),
  at: z.number(),
});
export type ChatLine = Readonly<z.infer<typeof chatLineSchema>>;

export interface Spectator {
  readonly id: string;
  /** The name that they last chatted under, or empty. */
  readonly name: string;
}

import * as z from 'zod';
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
  emote: z.enum(EMOTES).optional(),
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

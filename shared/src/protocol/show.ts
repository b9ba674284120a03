// What watchers see beside the moves. None of it is stored.
import * as z from 'zod';
import type { AnyIntent } from '../engine/game-types';

/** docs/watching.md states these. */
export const SHOW = { tickMs: 125, aimLength: 2000, gapMs: 250 };

export const REACTIONS = ['cheer', 'love', 'laugh', 'wow', 'ouch'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What a player has lined up and not yet confirmed. It need not be legal, or whole. */
export interface Aim<Intent = AnyIntent> {
  /** The number of the tank that they have chosen, in a game with several. */
  readonly piece?: number;
  readonly intents: readonly Intent[];
}

export const aimSchema = z.strictObject({
  seq: z.int().min(0),
  piece: z.int().min(0).max(9999).optional(),
  intents: z.array(z.unknown()).max(2),
});

const coordinate = z.number().min(-10_000).max(10_000);
const place = z.strictObject({ x: coordinate, y: coordinate });

/** In the game's own units. A ring is about `from`, and passes through `to`. */
export const drawingSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.enum(['arrow', 'ring']), from: place, to: place }),
  z.strictObject({ shape: z.literal('clear') }),
]);
export type Drawing = z.infer<typeof drawingSchema>;

/** All that has happened since the last one. */
export interface ShowNotice {
  /** It is about the position after entry `seq`. */
  readonly aim?: Aim & { readonly seq: number };
  readonly reactions?: Readonly<Partial<Record<Reaction, number>>>;
  readonly drawings?: readonly Drawing[];
}

// What spectators see besides the moves. None of it is stored.
import * as z from 'zod';
import type { AnyIntent } from '../engine/game';
import type { Seat } from '../engine/seats';
import type { Taunt } from './chat';

/** docs/watching.md states these. */
export const SHOW = { tickMs: 125, aimLength: 2000, gapMs: 250 };

export const REACTIONS = ['cheer', 'love', 'laugh', 'wow', 'ouch'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A move that a player has prepared and not yet confirmed. It may be illegal or incomplete. */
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
const point = z.strictObject({ x: coordinate, y: coordinate });

/** In the game's own units. A ring is centred on `from`, and passes through `to`. */
export const drawingSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.enum(['arrow', 'ring']), from: point, to: point }),
  z.strictObject({ shape: z.literal('clear') }),
]);
export type Drawing = z.infer<typeof drawingSchema>;

/** Everything since the previous notice. */
export interface ShowNotice {
  /** The aim applies to the state after entry `seq`. */
  readonly aim?: Aim & { readonly seq: number };
  readonly reactions?: Readonly<Partial<Record<Reaction, number>>>;
  readonly drawings?: readonly Drawing[];
  readonly taunts?: readonly { readonly seat: Seat; readonly taunt: Taunt }[];
}

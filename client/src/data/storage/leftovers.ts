import { SHELVES } from '@tabletop-tanks/shared/player/views';
import * as z from 'zod';
import { Slot } from './slot';

export const keptThingSchema = z.object({ shelf: z.enum(SHELVES), id: z.string(), text: z.string() });

const leftoversSchema = z.object({
  isDeleted: z.boolean(),
  /** The player who made the unsaved work. Null if there is none. */
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  things: z.array(keptThingSchema).readonly(),
  /** The codes of matches on this device. */
  matches: z.array(z.string()).readonly(),
});
export type Leftovers = z.infer<typeof leftoversSchema>;

/** The unsaved work of a device that was signed out remotely. Kept until it is removed or its owner pairs again. */
export const leftovers = new Slot('leftovers', leftoversSchema);

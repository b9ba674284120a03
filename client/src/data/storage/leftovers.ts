import { SHELVES } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { Slot } from './slot';

export const keptThingSchema = z.object({ shelf: z.enum(SHELVES), id: z.string(), text: z.string() });

const leftoversSchema = z.object({
  isDeleted: z.boolean(),
  /** Whose work it is. Null if there is no work. */
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  things: z.array(keptThingSchema).readonly(),
  /** The codes of matches on this device. */
  matches: z.array(z.string()).readonly(),
});
export type Leftovers = z.infer<typeof leftoversSchema>;

/** Set when this device finds that it was signed out elsewhere: the work that has no other copy, until it is dropped or its owner is back. */
export const leftovers = new Slot('leftovers', leftoversSchema);

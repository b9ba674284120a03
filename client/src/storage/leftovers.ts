import { SHELVES } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { Slot } from './slot';

export const keptThingSchema = z.object({ shelf: z.enum(SHELVES), id: z.string(), text: z.string() });

const leftoversSchema = z.object({
  isDeleted: z.boolean(),
  things: z.array(keptThingSchema).readonly(),
  /** The codes of matches on this device. */
  matches: z.array(z.string()).readonly(),
});
export type Leftovers = z.infer<typeof leftoversSchema>;

/** Set when this device finds that it was signed out elsewhere: the work that has no other copy, until it is saved or dropped. */
export const leftovers = new Slot('leftovers', leftoversSchema);

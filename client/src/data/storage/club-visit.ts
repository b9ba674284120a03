import * as z from 'zod';
import { draftSlot } from './slot';

const visitSchema = z.object({
  match: z.string(),
  club: z.string(),
  isOfEvent: z.boolean(),
  /** The match's pairing. The club event itself forgets the code of a match that is not played. */
  pairing: z.object({ event: z.string(), index: z.number() }).optional(),
});
export type ClubVisit = z.infer<typeof visitSchema>;

/** The club's match that this tab last had on screen. */
export const lastVisit = draftSlot('club-match', visitSchema);

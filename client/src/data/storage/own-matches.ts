// The matches where this browser holds a seat only by a token, until its player claims them.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import * as z from 'zod';
import { StoredList } from './list';

const MATCHES_KEPT = 40;

const seatedSchema = z.object({ code: z.string(), series: z.string(), seats: z.array(z.int()).readonly() });
export type Seated = z.infer<typeof seatedSchema>;
const seated = new StoredList('matches', seatedSchema);

/** The most recently opened first. */
export function ownMatches(): readonly Seated[] {
  return seated.items.peek();
}

export function forgetMatch(code: string): void {
  seated.update((matches) => matches.filter((match) => match.code !== code));
}

export function noteSeats(code: string, series: string, seats: readonly Seat[]): void {
  seated.update((matches) => {
    const others = matches.filter((match) => match.code !== code);
    return seats.length > 0 ? [{ code, series, seats }, ...others].slice(0, MATCHES_KEPT) : others;
  });
}

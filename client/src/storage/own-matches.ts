// What this browser remembers of the matches that it has been to.
import type { Seat } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { StoredList } from './list';
import { Slot } from './slot';

const MATCHES_KEPT = 40;
const NONCES_KEPT = 40;

const seatedSchema = z.object({ code: z.string(), series: z.string(), seats: z.array(z.int()).readonly() });
export type Seated = z.infer<typeof seatedSchema>;
const seated = new StoredList('matches', seatedSchema);

const witnessSchema = z.object({ seedHash: z.string(), nonces: z.array(z.string()) });
export type Witness = z.infer<typeof witnessSchema>;
const witnessed = (code: string): Slot<Witness> => new Slot(`dice:${code}`, witnessSchema);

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

/** What the dice are checked against, apart from the server's own word. */
export function witnessOf(code: string): Witness | null {
  return witnessed(code).read();
}

export function noteSeedHash(code: string, seedHash: string): void {
  const known = witnessOf(code);
  if (!known?.seedHash) witnessed(code).write({ seedHash, nonces: known?.nonces ?? [] });
}

export function noteNonce(code: string, nonce: string): void {
  const { seedHash = '', nonces = [] } = witnessOf(code) ?? {};
  witnessed(code).write({ seedHash, nonces: [...nonces, nonce].slice(-NONCES_KEPT) });
}

// The seed hash and the nonces that this browser saw, so that checking the dice need not trust the server.
import * as z from 'zod';
import { Slot } from './slot';

const NONCES_KEPT = 40;

const witnessSchema = z.object({ seedHash: z.string(), nonces: z.array(z.string()) });
export type Witness = z.infer<typeof witnessSchema>;
const witnessed = (code: string): Slot<Witness> => new Slot(`dice:${code}`, witnessSchema);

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

import { hex } from '@scure/base';

/** `crypto.randomUUID` is unavailable over plain HTTP, which home networks use. */
export function randomHex(): string {
  return hex.encode(crypto.getRandomValues(new Uint8Array(16)));
}

import { hex } from '@scure/base';

/** `crypto.randomUUID` is missing on plain HTTP, which is how a home network is reached. */
export function randomHex(): string {
  return hex.encode(crypto.getRandomValues(new Uint8Array(16)));
}

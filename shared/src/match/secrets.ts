import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, range } from '@tabletop-tanks/shared';

export function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length)))
    .join('');
}

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function isSameSecret(given: string | undefined, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given ?? '')), Buffer.from(hashToken(secret)));
}

import { timingSafeEqual } from 'node:crypto';
import { hashToken } from '@tabletop-tanks/shared/match';

export function isSameSecret(given: string | undefined, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given ?? '')), Buffer.from(hashToken(secret)));
}

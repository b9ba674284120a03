// Rate-limits wrong guesses by IP address. All guessable secrets, such as codes and passwords, share one count.
import { timingSafeEqual } from 'node:crypto';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { memoize } from 'es-toolkit';
import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { LRUCache } from 'lru-cache';
import type { Platform } from '../services';

const WINDOW_MS = 60_000;
const MOST_ADDRESSES = 100_000;

const countsOf = memoize<(platform: Platform) => LRUCache<string, number>>(
  () => new LRUCache({ max: MOST_ADDRESSES, ttl: WINDOW_MS, noUpdateTTL: true }),
);

/**
 * Returns null for a right guess, `wrong` for a wrong one, and `too-fast` for any guess once the IP address is over its
 * limit. Call it after the lookup and before acting. It is synchronous, so concurrent requests cannot exceed the limit.
 */
export function guessRefusal(
  platform: Platform,
  { ip = '' }: Request,
  isRight: boolean,
  wrong: Refusal,
): Refusal | null {
  const [counts, address] = [countsOf(platform), ipKeyGenerator(ip)];
  const misses = counts.get(address) ?? 0;
  if (misses >= platform.settings.MISSES_PER_MINUTE) return phrase('too-fast');
  if (!isRight) counts.set(address, misses + 1);
  return isRight ? null : wrong;
}

function isSameSecret(given: string | undefined, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given ?? '')), Buffer.from(hashToken(secret)));
}

/** Like `guessRefusal`, for an optional secret from the settings. Sending no secret is refused but not counted. */
export function secretRefusal(
  platform: Platform,
  request: Request,
  { given, secret }: { given: string | undefined; secret: string | undefined },
  wrong: Refusal,
): Refusal | null {
  if (secret === undefined) return null;
  return given ? guessRefusal(platform, request, isSameSecret(given, secret), wrong) : wrong;
}

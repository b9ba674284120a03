// One count of wrong guesses for each address, shared by every secret that is short enough to guess.
import { phrase, type Refusal } from '@tabletop-tanks/shared';
import { memoize } from 'es-toolkit';
import type { Request, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { LRUCache } from 'lru-cache';
import { isSameSecret } from '../secrets';
import type { Services } from '../services';
import { sendRefusal } from './errors';

const WINDOW_MS = 60_000;
const MOST_ADDRESSES = 100_000;

const countsOf = memoize<(services: Services) => LRUCache<string, number>>(
  () => new LRUCache({ max: MOST_ADDRESSES, ttl: WINDOW_MS, noUpdateTTL: true }),
);

/**
 * Counts a wrong guess, and says whether the request may learn if it was right. Call it after the lookup and before
 * acting on it. It checks and counts in one step, so requests that arrive together cannot overrun the limit.
 */
export function admitGuess(services: Services, { ip = '' }: Request, isRight: boolean): boolean {
  const [counts, address] = [countsOf(services), ipKeyGenerator(ip)];
  const misses = counts.get(address) ?? 0;
  if (misses >= services.settings.MISSES_PER_MINUTE) return false;
  if (!isRight) counts.set(address, misses + 1);
  return true;
}

/** Returns true for a right guess. Otherwise it answers: with `wrong`, or with 429 once the address is past its limit. */
export function checkGuess(
  services: Services,
  response: Response,
  isRight: boolean,
  wrong: { status: number; refusal: Refusal },
): boolean {
  const isAdmitted = admitGuess(services, response.req, isRight);
  if (!isAdmitted) sendRefusal(response, 429, phrase('too-fast'));
  else if (!isRight) sendRefusal(response, wrong.status, wrong.refusal);
  return isAdmitted && isRight;
}

/** As `checkGuess`, for a secret that the operator may have set. Sending none is refused, but is not a guess. */
export function checkSecret(
  services: Services,
  response: Response,
  { given, secret }: { given: string | undefined; secret: string | undefined },
  refusal: Refusal,
): boolean {
  if (secret === undefined) return true;
  if (given) return checkGuess(services, response, isSameSecret(given, secret), { status: 401, refusal });
  sendRefusal(response, 401, refusal);
  return false;
}

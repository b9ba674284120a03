// Finds the player behind a request. API clients send a device token, and browsers send it in a cookie.
import { ok } from '@tabletop-tanks/shared/basics/result';
import { DAY_MS } from '@tabletop-tanks/shared/basics/time';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import { parse as parseCookies } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import type { SignedInPlayer } from '../db/devices';
import type { Platform } from '../services';
import type { Settings } from '../settings';
import { bearerToken, bodyField } from './guards';
import { isAllowedOrigin } from './origin';
import { anyone, type Guard } from './router';

/** The longest cookie lifetime that browsers allow. Each visit renews the cookie. */
const COOKIE_MS = 400 * DAY_MS;

/** The name includes the port, because browsers share cookies between servers on the same host. */
function cookieName({ host }: Request): string {
  return `tabletop-tanks${/:(\d+)$/.exec(host)?.[0].replace(':', '-') ?? ''}`;
}

function cookieOptions({ secure, headers }: Request, { BASE_PATH }: Settings): CookieOptions {
  // Behind an untrusted proxy `secure` is false, so also check whether the page itself is on HTTPS.
  const isSecure = secure || (headers.origin ?? headers.referer ?? '').startsWith('https://');
  return { httpOnly: true, sameSite: 'strict', secure: isSecure, path: BASE_PATH || '/' };
}

export function setCookie(response: Response, settings: Settings, token: string): void {
  response.cookie(cookieName(response.req), token, {
    ...cookieOptions(response.req, settings),
    maxAge: COOKIE_MS,
  });
}

export function clearCookie(response: Response, settings: Settings): void {
  response.clearCookie(cookieName(response.req), cookieOptions(response.req, settings));
}

/** Ignores the cookie unless our own page sent it. `SameSite` alone would allow other ports and subdomains. */
export function cookieToken(request: Request, settings: Settings): string | undefined {
  const isOwnPage = !request.get('Sec-Fetch-Site')?.endsWith('-site') && isAllowedOrigin(request, settings);
  return isOwnPage ? parseCookies(request.get('Cookie') ?? '')[cookieName(request)] : undefined;
}

/** The token in the Authorization header, or in the body of a join request. Never the cookie's token. */
export function givenToken(request: Request): string | undefined {
  return bodyField(request, 'player') ?? bearerToken(request);
}

const lookUps = new WeakMap<Request, Promise<SignedInPlayer | null>>();

async function lookUp({ devices }: Platform, token: string | undefined): Promise<SignedInPlayer | null> {
  return token === undefined ? null : devices.playerWith(hashToken(token));
}

/** The result is cached for the request. */
export function signedInPlayer(platform: Platform, request: Request): Promise<SignedInPlayer | null> {
  const player =
    lookUps.get(request) ?? lookUp(platform, givenToken(request) ?? cookieToken(request, platform.settings));
  lookUps.set(request, player);
  return player;
}

/** For match routes: falls back to the cookie, because the header may hold a seat token instead of a device token. */
export async function visitingPlayer(platform: Platform, request: Request): Promise<SignedInPlayer | null> {
  const player = await signedInPlayer(platform, request);
  return player ?? (givenToken(request) ? lookUp(platform, cookieToken(request, platform.settings)) : null);
}

/** Keys a rate limit by device, so that players who share an IP address, as in a school, each get their own limit. */
export function byDevice(platform: Platform): (request: Request) => Promise<string> {
  return async (request) =>
    (await signedInPlayer(platform, request))?.device ?? ipKeyGenerator(request.ip ?? '');
}

export type PlayerGuards = Readonly<{
  anyone: Guard;
  player: Guard<{ player: SignedInPlayer }>;
  'player-if-any': Guard<{ player: SignedInPlayer | null }>;
}>;

export function playerGuards(platform: Platform): PlayerGuards {
  return {
    anyone,
    async player(request) {
      const player = await signedInPlayer(platform, request);
      return player ? ok({ player }) : refuse('no-player');
    },
    // An invalid cookie is ignored, but an invalid explicit token is refused.
    async 'player-if-any'(request) {
      const player = await signedInPlayer(platform, request);
      return !player && givenToken(request) ? refuse('no-player') : ok({ player });
    },
  };
}

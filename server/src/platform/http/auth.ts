// Which player a request comes from. Programs bring a device's token, and pages have theirs in a cookie.
import { isRecord, ok, refuse, DAY_MS } from '@tabletop-tanks/shared';
import { hashToken } from '@tabletop-tanks/shared/match';
import { parse as parseCookies } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { isAllowedOrigin } from './origin';
import type { Platform } from '../services';
import type { Settings } from '../settings';
import type { SignedInPlayer } from '../db/devices';
import { anyone, type Guard } from './router';
import { bearerToken } from './guards';

/** The longest that browsers keep one. Each visit starts it afresh. */
const COOKIE_MS = 400 * DAY_MS;

/** Browsers share cookies between the ports of one host, where two servers may run. */
function cookieName({ host }: Request): string {
  return `tabletop-tanks${/:(\d+)$/.exec(host)?.[0].replace(':', '-') ?? ''}`;
}

function cookieOptions({ secure, headers }: Request, { BASE_PATH }: Settings): CookieOptions {
  // Behind a proxy that is not trusted, only the page's own origin shows that it came over HTTPS.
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

/** `SameSite` lets other ports and subdomains send it, so it counts only from this site's own pages. */
export function cookieToken(request: Request, settings: Settings): string | undefined {
  const isOwnPage = !request.get('Sec-Fetch-Site')?.endsWith('-site') && isAllowedOrigin(request, settings);
  return isOwnPage ? parseCookies(request.get('Cookie') ?? '')[cookieName(request)] : undefined;
}

/** A token that the request names outright: in its header or, on joining, in its body. */
export function givenToken(request: Request): string | undefined {
  const body: unknown = request.body;
  return isRecord(body) && typeof body.player === 'string' ? body.player : bearerToken(request);
}

const lookUps = new WeakMap<Request, Promise<SignedInPlayer | null>>();

async function lookUp({ devices }: Platform, token: string | undefined): Promise<SignedInPlayer | null> {
  return token === undefined ? null : devices.playerWith(hashToken(token));
}

/** Looked up once for a request, however often it is called. */
export function signedInPlayer(platform: Platform, request: Request): Promise<SignedInPlayer | null> {
  const player =
    lookUps.get(request) ?? lookUp(platform, givenToken(request) ?? cookieToken(request, platform.settings));
  lookUps.set(request, player);
  return player;
}

/** For a match's routes, where the header may hold a seat's token while the cookie holds the player's. */
export async function visitingPlayer(platform: Platform, request: Request): Promise<SignedInPlayer | null> {
  const player = await signedInPlayer(platform, request);
  return player ?? (givenToken(request) ? lookUp(platform, cookieToken(request, platform.settings)) : null);
}

/** A key for rate limits, so that a class behind one router does not share one limit. */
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
    // A stale cookie counts as none, but a token that is sent on purpose must be good.
    async 'player-if-any'(request) {
      const player = await signedInPlayer(platform, request);
      return !player && givenToken(request) ? refuse('no-player') : ok({ player });
    },
  };
}

// Which player a request comes from. Programs bring a device's token, and pages have theirs in a cookie.
import { isRecord, phrase } from '@tabletop-tanks/shared';
import { hashToken } from '@tabletop-tanks/shared/match';
import { parse as parseCookies } from 'cookie';
import type { CookieOptions, Request, RequestHandler, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { isAllowedOrigin } from './origin';
import type { Services } from '../services';
import type { Settings } from '../settings';
import type { SignedInPlayer } from '../../player/store/players';
import { sendRefusal } from './errors';
import { bearerToken } from './guards';

/** The longest that browsers keep one. Each visit starts it afresh. */
const COOKIE_MS = 400 * 86_400_000;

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

const callers = new WeakMap<Request, Promise<SignedInPlayer | null>>();

async function lookUp({ store }: Services, token: string | undefined): Promise<SignedInPlayer | null> {
  return token === undefined ? null : store.players.callerWith(hashToken(token));
}

/** Looked up once, however many handlers ask. */
export function callerOf(services: Services, request: Request): Promise<SignedInPlayer | null> {
  const caller =
    callers.get(request) ?? lookUp(services, givenToken(request) ?? cookieToken(request, services.settings));
  callers.set(request, caller);
  return caller;
}

/** For routes of a match, where the header may hold a seat's token beside the page's cookie. */
export async function visitingPlayer(services: Services, request: Request): Promise<SignedInPlayer | null> {
  const caller = await callerOf(services, request);
  return caller ?? (givenToken(request) ? lookUp(services, cookieToken(request, services.settings)) : null);
}

/** For limits that count by device, so that a class behind one router does not share one. */
export function byDevice(services: Services): (request: Request) => Promise<string> {
  return async (request) => (await callerOf(services, request))?.device ?? ipKeyGenerator(request.ip ?? '');
}

export function refuseStranger(response: Response): void {
  sendRefusal(response.set('WWW-Authenticate', 'Bearer'), 401, phrase('no-player'));
}

/** Makes a handler for a route that needs a player. */
export function asPlayer(
  services: Services,
  respond: (caller: SignedInPlayer, request: Request, response: Response) => unknown,
): RequestHandler {
  return async (request, response) => {
    const caller = await callerOf(services, request);
    if (caller) await respond(caller, request, response);
    else refuseStranger(response);
  };
}

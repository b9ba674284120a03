import { adminRoutes } from '@tabletop-tanks/shared/admin/routes';
import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import { matchRoutes } from '@tabletop-tanks/shared/match/routes';
import { playerRoutes } from '@tabletop-tanks/shared/player/routes';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import {
  splitEndpoint,
  type ParamNames,
  type ReplyOf,
  type Route,
  type Routes,
} from '@tabletop-tanks/shared/protocol/route';
import { delay, mapValues } from 'es-toolkit';
import type * as z from 'zod';
import { t } from '../../text';
import { translateRefusal } from '../../text/translate';
import { timeoutSignal } from './timeout-signal';

const TIMEOUT_MS = 10_000;
const RETRY_AFTER_MS = [300, 1000];
export const TRANSIENT_ERRORS = ['no-server', 'unavailable'];

export type Reply<Value> = Promise<Result<Value, ErrorBody['error']>>;

type Strings<Names> = { [Index in keyof Names]: string };

/** A route's arguments: the path parameters in order, then the body, then the query. */
type Arguments<R extends Route> = [
  ...Strings<ParamNames<R['endpoint']>>,
  ...(R extends { body: infer Body } ? [z.input<Body>] : []),
  ...(R extends { query: infer Query } ? [z.input<Query>?] : []),
];

type Client<R extends Routes> = {
  readonly [Name in keyof R]: (...input: Arguments<R[Name]>) => Reply<ReplyOf<R[Name]>>;
};

export const noServer = (): ErrorBody['error'] => ({ code: 'no-server', message: t('no-server') });

async function fetchJson(url: string, init: RequestInit): Reply<unknown> {
  try {
    const response = await fetch(url, { ...init, signal: timeoutSignal(TIMEOUT_MS) });
    const body: unknown = response.status === 204 ? null : await response.json();
    if (response.ok) return ok(body);
    const { code, params = {}, message } = (body as ErrorBody).error;
    return fail({ code, message: translateRefusal({ code, params }) ?? message });
  } catch {
    return fail(noServer());
  }
}

async function call(route: Route, input: unknown[], token?: string): Reply<unknown> {
  const { method, path } = splitEndpoint(route);
  // Without its first slash, the path is relative to the page's <base>.
  const filled = path.slice(1).replace(/:\w+/g, () => encodeURIComponent(String(input.shift())));
  const body = route.body && JSON.stringify(input.shift());
  const query = Object.entries(input.shift() ?? {}).filter(([, value]) => value !== undefined);
  const url = query.length > 0 ? `${filled}?${String(new URLSearchParams(query))}` : filled;
  const headers = {
    ...(body && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  // A read changes nothing, so it is safe to retry.
  for (const wait of method === 'GET' ? RETRY_AFTER_MS : []) {
    const reply = await fetchJson(url, { headers });
    if (reply.ok || !TRANSIENT_ERRORS.includes(reply.error.code)) return reply;
    await delay(wait);
  }
  return fetchJson(url, { method, headers, body });
}

/** Makes a typed function for each route. Calls send the page's cookie, and `token` as a bearer token. */
export function clientFor<R extends Routes>(routes: R, token?: string): Client<R> {
  return mapValues(
    routes,
    (route) =>
      (...input: unknown[]) =>
        call(route, input, token),
  ) as Client<R>;
}

export const api = clientFor({ ...adminRoutes, ...matchRoutes });
export const playerApi = clientFor(playerRoutes);

/** With a seat or host token, requests succeed even if this IP address has tried too many unknown match codes. */
export const matchApiWith = (token?: string): Client<typeof matchRoutes> => clientFor(matchRoutes, token);

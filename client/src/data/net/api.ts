import {
  fail,
  ok,
  type CreatedMatch,
  type CreateMatchRequest,
  type ErrorBody,
  type ListedMatch,
  type MatchSummary,
  type Replay,
  type Result,
  type Seat,
  type ServerInfo,
  type Snapshot,
} from '@tabletop-tanks/shared';
import { delay } from 'es-toolkit';
import { t } from '../../text';
import { translateRefusal } from '../../text/translate';
import { timeoutSignal } from './timeout-signal';

const TIMEOUT_MS = 10_000;
const RETRY_AFTER_MS = [300, 1000];
export const TRANSIENT_ERRORS = ['no-server', 'unavailable'];

export type Reply<Value> = Promise<Result<Value, ErrorBody['error']>>;

async function call<Value>(path: string, init: RequestInit): Reply<Value> {
  try {
    const response = await fetch(path, { ...init, signal: timeoutSignal(TIMEOUT_MS) });
    const body: unknown = response.status === 204 ? null : await response.json();
    if (response.ok) return ok(body as Value);
    const { code, params = {}, message } = (body as ErrorBody).error;
    return fail({ code, message: translateRefusal({ code, params }) ?? message });
  } catch {
    return fail({ code: 'no-server', message: t('no-server') });
  }
}

/** Reading changes nothing, so a passing fault is worth a few more tries. */
export async function get<Value>(path: string, token?: string): Reply<Value> {
  const init = token ? { headers: { Authorization: `Bearer ${token}` } } : {};
  for (const wait of RETRY_AFTER_MS) {
    const reply = await call<Value>(`api/${path}`, init);
    if (reply.ok || !TRANSIENT_ERRORS.includes(reply.error.code)) return reply;
    await delay(wait);
  }
  return call(`api/${path}`, init);
}

export function send<Value = null>(
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  body: object = {},
): Reply<Value> {
  return call(path, { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
}

export const api = {
  server: (): Reply<ServerInfo> => get('server'),
  publicMatches: (): Reply<ListedMatch[]> => get('matches'),
  thumbnails: (): Reply<Partial<Record<string, Snapshot>>> => get('thumbnails'),
  /** With a seat's token, it answers even while the address is over its limit of unknown codes. */
  match: (code: string, token?: string): Reply<MatchSummary> =>
    get(`matches/${encodeURIComponent(code)}`, token),
  /** Those that this device's player holds, with those of the token. */
  seats: (code: string, token?: string): Reply<Seat[]> => get(`matches/${code}/seats`, token),
  replay: (code: string, token?: string): Reply<Replay> => get(`matches/${code}/replay`, token),
  snapshot: (code: string, token?: string): Reply<Snapshot> => get(`matches/${code}/snapshot`, token),
  /** With a club's code, it is opened as one of that club's tables. */
  create: (request: CreateMatchRequest, club?: string): Reply<CreatedMatch> =>
    send('POST', club ? `api/clubs/${club}/tables` : 'api/matches', request),
};

import {
  coreCatalogue,
  fail,
  ok,
  PARAMS_HEADER,
  type CreatedMatch,
  type CreateMatchRequest,
  type ErrorBody,
  type ListedMatch,
  type MatchSummary,
  type Params,
  type Replay,
  type Result,
  type ServerInfo,
  type Snapshot,
} from '@tabletop-tanks/shared';
import { t } from '../text';
import { language } from '../text/language';
import { say } from '../text/translate';

const TIMEOUT_MS = 10_000;

export type Reply<Value> = Promise<Result<Value, ErrorBody['error']>>;

/** The server's own message is in English. */
function inOwnWords({ error: { code, message } }: ErrorBody, params: string | null): ErrorBody['error'] {
  const isKnown = params !== null && code in coreCatalogue;
  return {
    code,
    message:
      isKnown && language !== 'en'
        ? say({ code, params: JSON.parse(decodeURIComponent(params)) as Params })
        : message,
  };
}

async function call<Value>(path: string, init: RequestInit = {}): Reply<Value> {
  try {
    const response = await fetch(`api/${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const body: unknown = await response.json();
    return response.ok
      ? ok(body as Value)
      : fail(inOwnWords(body as ErrorBody, response.headers.get(PARAMS_HEADER)));
  } catch {
    return fail({ code: 'no-server', message: t('no-server') });
  }
}

const bearing = (token?: string): RequestInit =>
  token ? { headers: { Authorization: `Bearer ${token}` } } : {};

export const api = {
  server: (): Reply<ServerInfo> => call('server'),
  publicMatches: (): Reply<ListedMatch[]> => call('matches'),
  match: (code: string): Reply<MatchSummary> => call(`matches/${encodeURIComponent(code)}`),
  replay: (code: string, token?: string): Reply<Replay> => call(`matches/${code}/replay`, bearing(token)),
  snapshot: (code: string, token?: string): Reply<Snapshot> =>
    call(`matches/${code}/snapshot`, bearing(token)),
  create: (request: CreateMatchRequest): Reply<CreatedMatch> =>
    call('matches', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    }),
};

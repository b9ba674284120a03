import { attemptAsync } from 'es-toolkit';
import { causeOf } from '../platform/operator-error';

const REASON_LENGTH = 200;

export interface Failure {
  /**
   * `gone`: the address will never work again. `refused`: this request will never work. `throttled`: the service wants
   * fewer requests. `failed`: it had an error, or did not answer.
   */
  readonly outcome: 'gone' | 'refused' | 'throttled' | 'failed';
  readonly host: string;
  readonly status?: number;
  readonly reason: string;
  readonly retryAfterMs?: number;
}

/** What became of one attempt. A `skipped` alert was no longer needed, so no request was made. */
export type Delivery = { readonly outcome: 'sent' } | { readonly outcome: 'skipped' } | Failure;

/** How fast one service may be posted to. */
export interface Pace {
  /** How many requests may be open together. */
  readonly atOnce: number;
  /** The least time from an answer to the next request. */
  readonly gapMs: number;
  /** The longest that one throttled alert may hold back the others. */
  readonly longestPauseMs: number;
}

interface Options {
  readonly timeoutMs: number;
  /** The statuses that mean "slow down". */
  readonly throttles: readonly number[];
}

/** The header holds seconds, or a date. */
function retryAfterMs(header: string | null): number | undefined {
  const wait = /^[\d.]+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now();
  return wait > 0 ? wait : undefined;
}

function outcomeOf(status: number, { throttles }: Options): Failure['outcome'] {
  if (throttles.includes(status)) return 'throttled';
  if (status === 404 || status === 410) return 'gone';
  return status === 408 || status >= 500 ? 'failed' : 'refused';
}

/** Windows gives its reason in a header, and the others in the body, of which only the first chunk is read. */
async function reasonIn({ headers, body, statusText }: Response, { pathname, search }: URL): Promise<string> {
  const [, chunk] = await attemptAsync(async () => {
    for await (const first of body ?? []) return first as Uint8Array;
  });
  const text = headers.get('X-WNS-Error-Description') ?? new TextDecoder().decode(chunk ?? undefined);
  // An error page may repeat the address, whose tokens are secret.
  const secrets = (pathname + search).match(/[\w-]{8,}/g) ?? [];
  const safe = secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
  return safe.replace(/\s+/g, ' ').trim().slice(0, REASON_LENGTH) || statusText;
}

/** Never follows a redirect, and never rejects. */
export async function post(
  url: URL,
  request: Pick<RequestInit, 'headers' | 'body'>,
  options: Options,
): Promise<Delivery> {
  const { host } = url;
  const signal = AbortSignal.timeout(Math.ceil(options.timeoutMs));
  try {
    const response = await fetch(url, { ...request, method: 'POST', redirect: 'manual', signal });
    const { ok, status, headers, body } = response;
    if (ok) {
      await body?.cancel();
      return { outcome: 'sent' };
    }
    return {
      outcome: outcomeOf(status, options),
      host,
      status,
      reason: await reasonIn(response, url),
      retryAfterMs: retryAfterMs(headers.get('Retry-After')),
    };
  } catch (error) {
    // The message of a network error is only "fetch failed".
    const cause = causeOf((error instanceof Error && error.cause) || error);
    const reason = signal.aborted ? `No answer within ${options.timeoutMs / 1000} s` : cause;
    return { outcome: 'failed', host, reason };
  }
}

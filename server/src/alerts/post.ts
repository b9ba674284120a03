import { attemptAsync } from 'es-toolkit';
import { causeOf } from '../platform/operator-error';

const REASON_LENGTH = 200;

export interface Failure {
  /**
   * `gone`: the endpoint no longer exists. `refused`: this request will never be accepted. `throttled`: the service
   * wants fewer requests. `failed`: the service had an error, or did not answer.
   */
  readonly outcome: 'gone' | 'refused' | 'throttled' | 'failed';
  readonly host: string;
  readonly status?: number;
  readonly reason: string;
  readonly retryAfterMs?: number;
}

/** The result of one attempt. `skipped` means that the alert was no longer needed, so no request was made. */
export type Delivery = { readonly outcome: 'sent' } | { readonly outcome: 'skipped' } | Failure;

/** The rate limits for one push service or webhook. */
export interface Pace {
  /** The maximum number of concurrent requests. */
  readonly atOnce: number;
  /** The minimum time between a response and the next request. */
  readonly gapMs: number;
  /** The longest that the whole queue pauses after a throttled request. */
  readonly longestPauseMs: number;
}

interface Options {
  readonly timeoutMs: number;
  /** The HTTP statuses that mean "slow down". */
  readonly throttles: readonly number[];
}

/** Parses a `Retry-After` header, which holds either seconds or a date. */
function retryAfterMs(header: string | null): number | undefined {
  const wait = /^[\d.]+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now();
  return wait > 0 ? wait : undefined;
}

function outcomeOf(status: number, { throttles }: Options): Failure['outcome'] {
  if (throttles.includes(status)) return 'throttled';
  if (status === 404 || status === 410) return 'gone';
  return status === 408 || status >= 500 ? 'failed' : 'refused';
}

/** The error text of a response, for the log. Windows sends it in a header; otherwise the body's first chunk is read. */
async function reasonIn({ headers, body, statusText }: Response, { pathname, search }: URL): Promise<string> {
  const [, chunk] = await attemptAsync(async () => {
    for await (const first of body ?? []) return first as Uint8Array;
  });
  const text = headers.get('X-WNS-Error-Description') ?? new TextDecoder().decode(chunk ?? undefined);
  // An error page may echo the URL, so redact the URL's secret tokens.
  const secrets = (pathname + search).match(/[\w-]{8,}/g) ?? [];
  const safe = secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
  return safe.replace(/\s+/g, ' ').trim().slice(0, REASON_LENGTH) || statusText;
}

/** Posts one alert. Never follows a redirect, and returns failures instead of throwing. */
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
    // `fetch` reports every network error as "fetch failed", so log the underlying cause.
    const cause = causeOf((error instanceof Error && error.cause) || error);
    const reason = signal.aborted ? `No answer within ${options.timeoutMs / 1000} s` : cause;
    return { outcome: 'failed', host, reason };
  }
}

/** What became of one attempt. `gone` means that the address will never work again. */
export type Delivery =
  | { readonly outcome: 'sent' | 'gone' | 'refused'; readonly status?: number }
  | { readonly outcome: 'later'; readonly status?: number; readonly afterMs: number };

/** The header holds seconds, or a date. */
function retryAfterMs(header: string | null): number {
  const wait = /^\d+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now();
  return wait > 0 ? wait : 0;
}

/** Never follows a redirect, reads no answer, and never rejects. */
export async function post(
  url: string,
  request: Pick<RequestInit, 'headers' | 'body'>,
  timeoutMs: number,
): Promise<Delivery> {
  try {
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    const { status, ok, headers, body } = await fetch(url, {
      ...request,
      method: 'POST',
      redirect: 'manual',
      signal,
    });
    await body?.cancel();
    if (ok) return { outcome: 'sent' };
    if (status === 404 || status === 410) return { outcome: 'gone', status };
    if (status === 408 || status === 429 || status >= 500)
      return { outcome: 'later', status, afterMs: retryAfterMs(headers.get('Retry-After')) };
    return { outcome: 'refused', status };
  } catch {
    return { outcome: 'later', afterMs: 0 };
  }
}

import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import { useEffect, useRef, useState } from 'preact/hooks';
import { TRANSIENT_ERRORS, type Reply } from '../data/net/api';
import { useTimeout } from './controls';

const RETRY_MS = 5000;

interface Fetched<Value> {
  /** The last value that loaded. It stays on screen while the server cannot be reached. */
  readonly value: Value | null;
  readonly error: ErrorBody['error'] | null;
}

/** Loads now and whenever one of `inputs` changes, one request at a time. Retries while the server is unreachable. */
export function useFetched<Value>(load: () => Reply<Value>, inputs: readonly unknown[]): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({ value: null, error: null });
  const [retries, setRetries] = useState(0);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let isOutdated = false;
    queue.current = queue.current.then(async () => {
      if (isOutdated) return;
      const reply = await load();
      setFetched(({ value }) =>
        reply.ok ? { value: reply.value, error: null } : { value, error: reply.error },
      );
    });
    return () => void (isOutdated = true);
  }, [...inputs, retries]);
  const shouldRetry = [...TRANSIENT_ERRORS, 'too-fast'].includes(fetched.error?.code ?? '');
  useTimeout(() => setRetries(retries + 1), shouldRetry ? RETRY_MS : null, [fetched]);
  return fetched;
}

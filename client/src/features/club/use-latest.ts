import type { ErrorBody } from '@tabletop-tanks/shared';
import { useRef } from 'preact/hooks';
import type { Reply } from '../../data/net/api';
import { usePolled } from '../../ui/use-polled';

/** For what is loaded again whenever the club changes, so that this only makes up for a failure. */
const RETRY_MS = 15_000;

interface Latest<Value> {
  /** The last that loaded, which stays on screen while the server is out of reach. */
  readonly value: Value | null;
  readonly error: ErrorBody['error'] | null;
}

export function useLatest<Value>(
  load: () => Reply<Value>,
  inputs: readonly unknown[],
  everyMs = RETRY_MS,
): Latest<Value> {
  const reply = usePolled(load, everyMs, inputs);
  const latest = useRef<Value | null>(null);
  if (reply?.ok) latest.current = reply.value;
  return { value: latest.current, error: reply?.ok === false ? reply.error : null };
}

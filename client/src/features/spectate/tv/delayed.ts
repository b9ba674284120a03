import { mapValues } from 'es-toolkit';
import type { Connect, NoticeHandlers } from '../../../data/net/connection';

/** Delays every message from the match, so that players cannot learn anything from a live stream. */
export function delayed(connect: Connect, seconds: number): Connect {
  if (seconds === 0) return connect;
  const later = (handle: (notice: never) => void) => (notice: never) =>
    void setTimeout(handle, seconds * 1000, notice);
  return (handlers) => connect(mapValues(handlers, later) as NoticeHandlers);
}

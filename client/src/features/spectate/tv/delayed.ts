import { mapValues } from 'es-toolkit';
import type { Connect, NoticeHandlers } from '../../../data/net/connection';

/** Holds back everything that a match says, so that a stream gives nothing away in time to be of use. */
export function delayed(connect: Connect, seconds: number): Connect {
  if (seconds === 0) return connect;
  const later = (handle: (notice: never) => void) => (notice: never) =>
    void setTimeout(handle, seconds * 1000, notice);
  return (handlers) => connect(mapValues(handlers, later) as NoticeHandlers);
}

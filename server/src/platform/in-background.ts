import type { Logger } from 'pino';

/** Logs a write's failure instead of throwing, for writes that a request should not wait for. */
export function inBackground(log: Logger, write: Promise<unknown>): void {
  write.catch((error: unknown) => log.debug({ err: error }, 'A write in the background failed'));
}

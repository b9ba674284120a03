import type { Logger } from 'pino';

/** For a write that a reader causes, such as noting a visit: the reader neither waits for it nor fails with it. */
export function inBackground(log: Logger, write: Promise<unknown>): void {
  write.catch((error: unknown) => log.debug({ err: error }, 'A write in the background failed'));
}

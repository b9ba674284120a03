import type { Logger } from 'pino';

/** Logs a write's failure instead of throwing, for writes that a request should not wait for. */
export function inBackground(log: Logger, write: Promise<unknown>): void {
  write.catch((error: unknown) => log.debug({ err: error }, 'A write in the background failed'));
}

/** Runs a task now and again `pauseMs` after each run ends. The task must not throw. Returns a stop function. */
export function repeat(pauseMs: number, task: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;
  const run = (): void => {
    running = task().then(() => void (timer = setTimeout(run, pauseMs)));
  };
  run();
  return async () => {
    await running;
    clearTimeout(timer);
  };
}

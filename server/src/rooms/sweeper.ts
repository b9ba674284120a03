import type { Services } from '../services';
import { loadRoom } from './directory';

const HOUR_MS = 3_600_000;

/** Wakes the matches that are due, and forgets those that nobody opened. Returns a function that stops it. */
export function startSweeper({ store, settings, time, log }: Services): () => Promise<void> {
  const sweep = async (): Promise<void> => {
    await store.deleteUnopened(Date.now() - settings.UNOPENED_HOURS * HOUR_MS);
    for (const code of await store.dueCodes(time.now())) {
      await loadRoom(code).catch((error: unknown) =>
        log.error({ err: error, code }, 'A match failed to wake'),
      );
    }
  };
  let running: Promise<void> | null = null;
  const tick = (): void => {
    running ??= sweep()
      .catch((error: unknown) => log.error({ err: error }, 'A sweep failed'))
      .finally(() => (running = null));
  };
  const timer = setInterval(tick, settings.SWEEP_SECONDS * 1000);
  tick();
  return async () => {
    clearInterval(timer);
    await running;
  };
}

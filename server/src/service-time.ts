import type { Logger } from 'pino';
import type { MatchStore } from './store/match-store';

const BEAT_MS = 1000;
/** A longer silence means that the process was frozen, or the machine asleep. */
const LONGEST_GAP_MS = 5000;

/** Milliseconds that pass only while the service is up. Deadlines are kept in it, so downtime is charged to nobody. */
export class ServiceTime {
  private lastReading = performance.now();

  private constructor(private elapsed: number) {}

  /** Goes on from the stored heartbeat. */
  static async resume(store: MatchStore): Promise<ServiceTime> {
    return new ServiceTime((await store.lastHeartbeat()) ?? 0);
  }

  now(): number {
    const reading = performance.now();
    if (reading - this.lastReading <= LONGEST_GAP_MS) this.elapsed += reading - this.lastReading;
    this.lastReading = reading;
    return Math.floor(this.elapsed);
  }

  /** Returns a function that stops it, after a last beat. */
  startHeartbeat(store: MatchStore, log: Logger): () => Promise<void> {
    const beat = (): Promise<void> =>
      store
        .beat(this.now())
        .catch((error: unknown) => log.error({ err: error }, 'The heartbeat was not stored'));
    const timer = setInterval(() => void beat(), BEAT_MS);
    return () => {
      clearInterval(timer);
      return beat();
    };
  }
}

import type { CancelTimer, Time } from '@tabletop-tanks/shared/match';
import type { Logger } from 'pino';
import { repeat } from './repeat';
import type { SqlStore } from './store/sql-store';
import { setImmediate as nextTurn } from 'node:timers/promises';

const BEAT_MS = 1000;
/** Time stops this long after the last stored heartbeat: the process was frozen, or the database is down. */
const LONGEST_GAP_MS = 3000;

/** Milliseconds that pass only while the service is up. Deadlines are kept in it, so downtime is charged to nobody. */
export class ServiceTime implements Time {
  private lastReading = performance.now();
  private elapsed: number;

  private constructor(private stored: number) {
    this.elapsed = stored;
  }

  /** Goes on from the stored heartbeat, which the nodes of a cluster share. */
  static async resume(store: SqlStore): Promise<ServiceTime> {
    return new ServiceTime(await store.heartbeat.beat(0));
  }

  now(): number {
    const reading = performance.now();
    this.elapsed = Math.min(
      Math.max(this.elapsed + reading - this.lastReading, this.stored),
      this.stored + LONGEST_GAP_MS,
    );
    this.lastReading = reading;
    return Math.floor(this.elapsed);
  }

  date(): number {
    return Date.now();
  }

  after(milliseconds: number, run: () => void): CancelTimer {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  }

  pause(): Promise<void> {
    return nextTurn();
  }

  /** Returns a function that stops it, after a last beat. */
  startHeartbeat(store: SqlStore, log: Logger): () => Promise<void> {
    const beat = async (): Promise<void> => {
      try {
        const stored = await store.heartbeat.beat(this.now());
        // Settles the time until now under the old limit, before that is raised.
        this.now();
        this.stored = Math.max(this.stored, stored);
      } catch (error) {
        log.error({ err: error }, 'The heartbeat was not stored');
      }
    };
    const stop = repeat(BEAT_MS, beat);
    return async () => {
      await stop();
      await beat();
    };
  }
}

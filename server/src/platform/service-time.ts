import type { CancelTimer, Time } from '@tabletop-tanks/shared/match';
import type { Logger } from 'pino';
import { repeat } from './repeat';
import type { Database } from './db/database';
import { readHeartbeat, writeHeartbeat } from './db/heartbeat';
import { setImmediate as nextTurn } from 'node:timers/promises';

const BEAT_MS = 1000;
/** Time stops this long after the last heartbeat: the process was frozen, or the database is down. */
const LONGEST_GAP_MS = 3000;
/** While no match is due soon, a beat only reads, and writes this seldom. A crash then sets time back by as much. */
const IDLE_WRITE_MS = 300_000;
const SOON_MS = 600_000;

/** Milliseconds that pass only while the service is up. Deadlines are kept in it, so downtime is charged to nobody. */
export class ServiceTime implements Time {
  private lastReading = performance.now();
  private elapsed: number;

  private constructor(
    private readonly db: Database,
    private lastBeat: number,
  ) {
    this.elapsed = lastBeat;
  }

  /** Goes on from the stored heartbeat, which the nodes of a cluster share. */
  static async resume(db: Database): Promise<ServiceTime> {
    await writeHeartbeat(db, 0);
    return new ServiceTime(db, await readHeartbeat(db));
  }

  now(): number {
    const reading = performance.now();
    this.elapsed = Math.min(
      Math.max(this.elapsed + reading - this.lastReading, this.lastBeat),
      this.lastBeat + LONGEST_GAP_MS,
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

  /** A cluster's nodes keep in step by it, so they write every beat. Returns a function that stops it, after a last write. */
  startHeartbeat(
    isAnyDueBy: (time: number) => Promise<boolean>,
    log: Logger,
    isCluster: boolean,
  ): () => Promise<void> {
    let written = this.lastBeat;
    const beat = async (mustWrite: boolean): Promise<void> => {
      try {
        const now = this.now();
        const stored = await readHeartbeat(this.db);
        if (mustWrite || now - written >= IDLE_WRITE_MS || (await isAnyDueBy(now + SOON_MS))) {
          await writeHeartbeat(this.db, now);
          written = now;
        }
        // Settles the time until now under the old limit, before that is raised.
        this.now();
        this.lastBeat = Math.max(this.lastBeat, now, stored);
      } catch (error) {
        log.error({ err: error }, 'The heartbeat was not stored');
      }
    };
    const stop = repeat(BEAT_MS, () => beat(isCluster));
    return async () => {
      await stop();
      await beat(true);
    };
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CancelTimer, Time } from '@tabletop-tanks/shared/match/ports';
import type { Logger } from 'pino';
import { repeat } from './background';
import type { Database } from './db/database';
import { readHeartbeat, writeHeartbeat } from './db/heartbeat';

const BEAT_MS = 1000;
/** Service time stops this long after the last heartbeat, as when the process freezes or the database is down. */
const LONGEST_GAP_MS = 3000;
/** How often the heartbeat is written while no match is due soon. A crash can set service time back this much. */
const IDLE_WRITE_MS = 300_000;
const SOON_MS = 600_000;

/** A clock that runs only while the server is up. Deadlines use it, so that downtime costs no player any time. */
export class ServiceTime implements Time {
  private lastReading = performance.now();
  private elapsed: number;

  private constructor(
    private readonly db: Database,
    private lastBeat: number,
  ) {
    this.elapsed = lastBeat;
  }

  /** Continues from the stored heartbeat, which all nodes of a cluster share. */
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

  /** Stores the time regularly: on every beat in a cluster, to keep its nodes in sync. Returns a stop function. */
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
        // Read the clock before `lastBeat` moves, so that a long gap is still capped at LONGEST_GAP_MS.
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
